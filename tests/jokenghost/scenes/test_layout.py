"""Every screen fits: no text overflows, no buttons overlap, and a finger can hit each."""

import ast
from pathlib import Path

import pytest
from pygame import Rect

import game.jokenghost
from game.engine.host.viewport import Viewport, fitted
from game.engine.ui.widgets import walk
from game.jokenghost.art import font
from game.jokenghost.art.catalog import SPRITE_SIZE
from game.jokenghost.content.lessons import AFTER_LESSONS, LESSONS
from game.jokenghost.content.lore import LORE
from game.jokenghost.content.modes import DAILY, ENDLESS
from game.jokenghost.content.monsters import MONSTERS
from game.jokenghost.content.relics import RELICS
from game.jokenghost.content.shop import SKINS, UPGRADES
from game.jokenghost.content.stages import STAGES
from game.jokenghost.content.story import STORY
from game.jokenghost.rules import run as run_rules
from game.jokenghost.rules.campaign import Unlocked
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.run_saves import RunSaves
from game.jokenghost.saves.slots import Contents, Slot
from game.jokenghost.scenes.battle import narration, readouts
from game.jokenghost.scenes.battle.layout import Layout
from game.jokenghost.scenes.campaign.result import stage_result
from game.jokenghost.scenes.dialogs.talk import Talk, talk_box
from game.jokenghost.scenes.pixel_skin.grid import grid_for
from game.jokenghost.scenes.pixel_skin.marks import LINE, lines_of, width_of
from game.jokenghost.scenes.runs.route import screen_for
from game.jokenghost.scenes.runs.run_mode import PlayedRun
from tests.jokenghost.scenes.faults import faults_of, ink
from tests.jokenghost.scenes.player import DESKTOP, SIDEWAYS, UPRIGHT, Player, veteran
from tests.playing import Table

VIEWPORTS = (
    *(DESKTOP, SIDEWAYS, UPRIGHT),
    *(Viewport(1688, 780, 2), Viewport(780, 1688, 2), Viewport(2532, 1170, 3)),
    *(Viewport(1170, 2532, 3), Viewport(1170, 1992, 3), Viewport(1366, 768)),
    *(Viewport(800, 600), Viewport(2560, 1440), Viewport(390, 560)),
)


@pytest.fixture(params=VIEWPORTS, ids=lambda v: f"{v.width}x{v.height}@{v.density:g}")
def viewport(request):
    return request.param


class Inspector(Player):
    """Checks the screen after each press. It draws nothing, which keeps large sizes quick."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.app._show = lambda picture: None
        self.faults = set(faults_of(self))

    def press(self, *keys):
        for key in keys:
            self.tap(key)
            self.settle()
            self.look()

    def look(self):
        self.scene.refresh()
        self.faults.update(faults_of(self))


def test_the_menu_the_slots_and_the_options_fit(viewport, monkeypatch):
    player = Inspector(viewport, veteran())
    player.press("Opções", "close", "Campanha", "Apagar1", "answer0", "close")
    for notice in Notice:
        for reader in ("peek", "open"):
            monkeypatch.setattr(Slot, reader, lambda _, n=notice: Contents(None, n, veteran()))
        player.press("Campanha", "play1", "answer0", "close")
    assert not player.faults


@pytest.mark.parametrize("is_new", [True, False])
def test_the_map_and_its_windows_fit(viewport, is_new):
    top = {key: len(upgrade.prices) - 1 for key, upgrade in UPGRADES.items()}
    campaign = veteran(stars={}, notebook={}) if is_new else veteran(levels=top, coins=98765)
    player = Inspector(viewport, campaign)
    player.press("Campanha", "play1", *STAGES, "normal", *STAGES)
    player.press("Oficina", *(upgrade.name for upgrade in UPGRADES.values()), "close")
    player.press("Monstruário", *MONSTERS, "close", "Visuais", *SKINS)
    assert not player.faults


@pytest.mark.parametrize("size", [(390, 560), (390, 664), (375, 667), (780, 390), (750, 1096, 2)])
def test_a_monster_fits_its_tile_where_dots_are_small(size):
    player = Inspector(Viewport(*size), veteran())
    player.press("Campanha", "play1", "Monstruário")
    assert min(min(player.buttons[monster].box[2:]) for monster in MONSTERS) >= SPRITE_SIZE
    assert not faults_of(player)


def test_a_battle_its_windows_and_its_result_fit(viewport):
    player = Inspector(viewport, veteran(taught=False))
    player.press(
        "Campanha", "play1", "floresta", "enter", "skip", "pause", "Desistir da fase", "answer1"
    )
    player.press(
        "cripta",
        "enter",
        "pause",
        "Como jogar",
        "close",
        "close",
        "shop",
        "close",
        "journal",
        "close",
    )
    player.press("pause", "Desistir da fase", "answer1", "floresta", "enter")
    while "estaca" in player.buttons:
        player.win_turn()
    player.look()
    journey = player.scene._choices[0].action.args[0]
    ruleset = journey.campaign.ruleset
    prizes = STAGES["cemiterio"], STAGES["cripta"], ruleset.skins["espectral"]
    journey.latest = [Unlocked(prize) for prize in prizes]
    player.scene.shell.show(stage_result(journey, journey.campaign.visit))
    player.wait(0)
    player.look()
    assert not player.faults


def test_the_runs_fit_with_every_relic(viewport, monkeypatch):
    player = Inspector(viewport)
    shell, relics = player.scene.shell, list(RELICS.values())
    run = run_rules.start(ENDLESS, "seed")[0]._replace(relics=dict.fromkeys(RELICS, 10))
    for first in (*range(0, len(relics), 3), None):
        offer = () if first is None else tuple((relics * 2)[first : first + 3])
        saves = RunSaves(player.host.storage, ENDLESS)
        PlayedRun(shell, screen_for, saves, run._replace(offer=offer)).go_on()
        player.wait(0)
        player.look()
    player.press("relics", *RELICS, "close", "pause", "Sair para o menu")
    for mode in (ENDLESS, DAILY):
        player.press(mode.name, "play", "pause", "Encerrar a corrida", "answer1", "Ir ao menu")
        player.press(mode.name, "play", "pause", "Sair para o menu")
        player.press(mode.name, "restart", "answer0", "close")
    monkeypatch.setattr("game.jokenghost.scenes.runs.lobby.time", lambda: 1_700_000_000)
    player.press(DAILY.name)
    assert not player.faults


def test_every_line_of_the_story_fits_its_box(viewport):
    player = Inspector(viewport)
    lines = [line for scene in STORY.values() for line in scene]
    lines += [*AFTER_LESSONS, *(lesson.praise for lesson in LESSONS.values())]
    talk = Talk(player.scene.shell, lines)
    player.scene.shell.open(talk)
    for talk.index in range(len(lines)):
        player.look()
        inside = talk_box(player.scene.grid).inflate(-4, -4)
        assert all(inside.contains(ink(row)) for row in talk.rows), talk.line
    assert not player.faults


def test_lessons_hints_and_names_fit_the_battle(viewport):
    layout = Layout(grid_for(viewport), has_relics=False)
    room = readouts.log_room(layout)
    said = [line for lesson in LESSONS.values() for line in (lesson.prompt, lesson.retry)]
    texts = [narration.spoken(line).text for line in said]
    texts += [f"Pista: {hint}" for lore in LORE.values() for hint in lore.hints]
    assert max(len(lines_of(text, room.w)) for text in texts) * LINE <= room.h
    assert max(width_of(narration.short_name(m)) for m in MONSTERS) <= layout.foe_plate(0).w - 8


def test_the_font_has_every_character_that_the_screens_and_the_content_hold():
    root = Path(game.jokenghost.__file__).parent
    for folder in ("scenes", "content", "saves"):
        for path in (root / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    assert font.covers(node.value), f"{path.name}: {node.value!r}"


def test_a_toast_leaves_the_way_back_in_sight_on_an_upright_phone():
    table = Table("jokenghost", viewport=fitted(390, 844, 2))
    for name in ("Campanha", "Save 1:", "Pular"):
        table.wait(1)
        table.click(name)
    table.scene.shell.say("Tocando: Bossa do Além")
    table.wait(0.1)
    widgets = list(walk(table.scene.tree.widgets))
    toast = next(Rect(widget.box) for widget in widgets if widget.key == "toast")
    corner = min(
        (Rect(w.box) for w in widgets if w.role == "button"), key=lambda box: box.x + box.y
    )
    assert corner.top < toast.bottom and corner.right <= toast.left
