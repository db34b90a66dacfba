"""JokenGhost's campaign and runs, at their fullest."""

from unittest.mock import patch

from game.engine.host.headless import MemoryStorage
from game.engine.host.storage import Cause, StorageError
from game.engine.storage.backup_file import write_backup
from game.jokenghost.content.lessons import AFTER_LESSONS, LESSONS
from game.jokenghost.content.modes import DAILY, ENDLESS
from game.jokenghost.content.monsters import MONSTERS
from game.jokenghost.content.relics import RELICS
from game.jokenghost.content.shop import UPGRADES
from game.jokenghost.content.stages import STAGES
from game.jokenghost.content.story import STORY
from game.jokenghost.rules import run as run_rules
from game.jokenghost.rules.campaign import Unlocked
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.run_file import RunFile
from game.jokenghost.saves.run_saves import RunSaves
from game.jokenghost.saves.slots import Slot, SlotContents
from game.jokenghost.scenes.campaign.result import stage_result
from game.jokenghost.scenes.dialogs.conversation import Conversation
from game.jokenghost.scenes.runs.replay_check import ReplayCheck
from game.jokenghost.scenes.runs.route import screen_for
from game.jokenghost.scenes.runs.run_mode import PlayedRun
from tests.jokenghost.scenes.player import Player, veteran


def start(walker, campaign=None, storage=None):
    player = Player(walker.viewport, campaign, storage)
    player.host.reduced_motion = True
    return walker.follow(player)


def erasable_storage():
    storage = MemoryStorage()
    storage.is_shared, storage.is_durable = True, False
    return storage


def menus(walker):
    player = start(walker, veteran(), erasable_storage())
    walker.look("with the storage warning")
    walker.look_with_notice("menu")
    walker.visit("Opções")
    walker.look_with_notice("options")
    walker.peek("server")
    walker.visit("backup", "save")
    theirs = dict.fromkeys([f"jokenghost.slot{n}" for n in "123"] + ["cartas.run"], "theirs")
    player.host.storage.texts.update(dict.fromkeys(list(theirs)[1:], "mine"))
    player.host.brought = write_backup(theirs | {"cartas.options": "{}"})
    walker.wait()
    walker.look("replacing")
    walker.press("close", "close")
    walker.visit("Campanha")
    walker.press("close")
    for notice in (Notice.BLOCKED, Notice.DAMAGED):
        contents = SlotContents(None, notice, veteran())
        with patch.multiple(Slot, peek=lambda _, c=contents: c, open=lambda _, c=contents: c):
            walker.visit("Campanha", "play1")
            walker.press("close", "close")


def campaign_map(walker):
    start(walker, veteran(stars={}, notebook={}))
    walker.visit("Campanha", "play1", "portal")
    walker.peek("Monstruário", "Visuais")
    levels = {key: len(upgrade.prices) - 1 for key, upgrade in UPGRADES.items()}
    player = start(walker, veteran(levels=levels, coins=98765))
    walker.press("Campanha", "play1")
    walker.look_with_notice("map")
    walker.visit(*STAGES, "normal", "catacumbas")
    walker.peek("Oficina", "Visuais")
    walker.visit("Monstruário", *MONSTERS, "close")
    Slot(player.host.storage, 1).save(veteran(), replace=True)
    walker.visit("enter", "close")
    with patch.object(player.host.storage, "write", side_effect=StorageError(Cause.FULL)):
        walker.press("unsaved", "answer1")
        walker.look("unsaved")


def story(walker):
    start(walker, veteran(seen=(), taught=False))
    walker.visit("Campanha", "play1", "skip_talk", "floresta", "enter")
    walker.look_with_notice("story")
    walker.press("skip_talk")
    walker.player.settle()
    walker.wait(2)
    walker.look("lesson")
    lines = [line for scene in STORY.values() for line in scene]
    lines += [*AFTER_LESSONS, *(lesson.praise for lesson in LESSONS.values())]
    # With and without a portrait, the longest lines are the ones that may not fit.
    for speaker in {line.speaker for line in lines}:
        own = (line for line in lines if line.speaker == speaker)
        walker.open(Conversation(walker.scene.shell, [max(own, key=lambda line: len(line.text))]))


def battle(walker):
    player = start(walker, veteran())
    walker.press("Campanha", "play1", "catacumbas", "enter")
    player.settle()
    walker.wait(2)
    walker.look("opening")
    walker.look_with_notice("battle")
    walker.press(player.winning_weapon())
    player.settle()
    walker.wait(2)
    walker.look("after a turn")
    walker.peek("shop", "journal")
    walker.visit("pause")
    walker.peek("Como jogar")
    walker.visit("Desistir da fase", "answer1")
    play = walker.scene._campaign_play
    walker.press("floresta", "enter")
    while "estaca" in walker.widgets:
        player.scene.command(player.winning_weapon())
        walker.wait(9)
    prizes = STAGES["cemiterio"], STAGES["cripta"], play.campaign.ruleset.skins["espectral"]
    play.latest = [Unlocked(prize) for prize in prizes]
    play.shell.show(stage_result(play, play.campaign.visit))
    walker.wait(2)
    walker.look("with three prizes")


def runs(walker):
    player = start(walker)
    shell, relics = walker.scene.shell, sorted(RELICS.values(), key=lambda relic: -len(relic.text))
    run = run_rules.start(ENDLESS, "seed")[0]._replace(relics=dict.fromkeys(RELICS, 10))
    by_name = sorted(relics, key=lambda relic: -len(relic.name))
    for offer in (relics[:3], by_name[:3], ()):
        saves = RunSaves(player.host.storage, ENDLESS)
        PlayedRun(shell, screen_for, saves, run._replace(offer=tuple(offer))).go_on()
        walker.wait(2)
        walker.look(f"offering {len(offer)}")
    walker.visit("relics", relics[0].id, by_name[0].id)
    walker.press("close", "pause", "Sair para o menu")
    for mode in (ENDLESS, DAILY):
        walker.press(mode.name, "play", "pause")
        walker.visit("Encerrar a corrida", "answer1")
        walker.press("Ir ao menu", mode.name, "play", "pause", "Sair para o menu")
        walker.visit(mode.name)
        walker.peek("restart")
        walker.press("close")
    with patch("game.jokenghost.scenes.runs.lobby.time", lambda: 1_700_000_000):
        walker.peek(DAILY.name)
    with patch.object(ReplayCheck, "update", lambda *_: False):
        walker.open(ReplayCheck(shell, RunFile(run.recording, None), print))


TOURS = menus, campaign_map, story, battle, runs
