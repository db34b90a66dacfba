"""The three save slots: play, export, import, erase, and what to do about a damaged one."""

from functools import partial
from random import Random

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.jokenghost import art
from game.jokenghost.art.catalog import HUNTER, SPRITE_SIZE
from game.jokenghost.art.palette import ACCENT, BLOOD, MUTED, NIGHT, STONE
from game.jokenghost.content.campaign import new_campaign
from game.jokenghost.content.stages import NORMAL
from game.jokenghost.rules.battle_state import Status
from game.jokenghost.rules.campaign_state import Campaign
from game.jokenghost.saves.campaign_snapshot import export_file, import_file
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.run_file import RunFile, read_run_file
from game.jokenghost.saves.slots import SLOT_NUMBERS, Slot, SlotContents
from game.jokenghost.scenes.campaign.play import CampaignPlay
from game.jokenghost.scenes.campaign.route import screen_for
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import Drawable, paragraph, picture
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_bottom, cut_left, cut_top
from game.jokenghost.scenes.shell import JokenGhostShell


class SlotsDialog(PixelDialog):
    title = msg("Campanha")

    def __init__(self, shell: JokenGhostShell) -> None:
        self._shell = shell
        self._slots = [Slot(shell.host.storage, number) for number in SLOT_NUMBERS]
        self._importing: Slot | None = None
        self._read_saves()

    def receive(self, data: bytes) -> bool:
        self._read(data)
        return True

    def build(self, form: PixelForm) -> None:
        grid, count = form.grid, len(self._slots)
        area = form.frame(self, *((270, 420) if grid.is_tall else (510, 190)), "map")
        places = cells(area, 1, count, gap=6) if grid.is_tall else cells(area, count, gap=4)
        for slot, contents, rect in zip(self._slots, self._contents, places, strict=True):
            self._add_slot(form, rect, slot, contents)
        form.first = "play1"

    def _add_slot(self, form: PixelForm, rect: Rect, slot: Slot, contents: SlotContents) -> None:
        number, tools = slot.number, cells(cut_bottom(rect, form.grid.touch, 1), 3, gap=0)
        verb, about = _summary(contents)
        face = _face(form, rect, number, contents)
        name, play = (
            tr("Save {number}: {verb}. {about}", number=number, verb=verb, about=about),
            partial(self._play, slot),
        )
        tone = plates.BUTTON if contents.campaign else plates.OFFER
        form.button(f"play{number}", rect, name, play, tone=tone, face=face)
        is_empty = contents == SlotContents()
        nothing_to_export = None if contents.campaign else tr("Não há progresso para exportar.")
        for label, spoken, place, action, why_not in (
            (
                tr("Exportar"),
                msg("Exportar o save {number}"),
                tools[0],
                self._export,
                nothing_to_export,
            ),
            (tr("Importar"), msg("Importar o save {number}"), tools[1], self._ask_for_file, None),
            (
                tr("Apagar"),
                msg("Apagar o save {number}"),
                tools[2],
                self._ask_to_erase,
                tr("Este save já está vazio.") * is_empty or None,
            ),
        ):
            name, face = (
                tr(spoken, number=number),
                paragraph(place, label, MUTED if why_not else STONE[7], "centre"),
            )
            key, act = f"{label}{number}", partial(action, slot)
            form.button(key, place, name, act, tone=plates.OFFER, face=face, why_not=why_not)

    def _read_saves(self) -> None:
        self._contents = [slot.peek() for slot in self._slots]

    def _play(self, slot: Slot) -> None:
        campaign, notice, backup = slot.open()
        if notice is None:
            self._start(slot, campaign)
            return
        choices = [Choice(tr("Voltar"))]
        if backup:
            choices.append(Choice(tr("Usar a cópia"), partial(self._restore, slot, backup), "good"))
        elif notice is Notice.BLOCKED:
            choices.append(Choice(tr("Jogar sem salvar"), partial(self._start, slot, None)))
        offer = (
            "\n" + tr("Há uma cópia boa: {progress}.", progress=_progress(backup)) if backup else ""
        )
        self._shell.open(
            Question(tr("Save {number}", number=slot.number), tr(notice.value) + offer, choices)
        )

    def _start(self, slot: Slot, campaign: Campaign | None) -> None:
        fresh = campaign or new_campaign(Random().getrandbits(64))
        campaign_play = CampaignPlay(self._shell, slot, fresh, screen_for)
        if slot.peek().campaign != fresh:
            campaign_play.autosaver.save()
        campaign_play.go_on()

    def _restore(self, slot: Slot, backup: Campaign) -> None:
        if notice := slot.restore(backup):
            self._shell.warn_once(notice.value)
        self._start(slot, backup)

    def _export(self, slot: Slot) -> None:
        self._read_saves()
        if campaign := slot.peek().campaign:
            self._shell.export(slot.file_name, export_file(campaign))

    def _ask_for_file(self, slot: Slot) -> None:
        self._importing = slot
        self._shell.ask_for_file()

    def _read(self, data: bytes) -> None:
        """A file that was dropped unasked goes to the first empty slot."""
        empty = (slot for slot in self._slots if slot.peek() == SlotContents())
        slot, self._importing = self._importing or next(empty, None), None
        found = import_file(data)
        if found is Notice.NOT_A_SAVE and isinstance(run := read_run_file(data), RunFile):
            text = tr(
                "Este arquivo é uma corrida. Importe-o em {name}.", name=run.recording.mode.name
            )
            self._shell.open(Question(tr("Não é aqui"), text))
        elif isinstance(found, Notice):
            self._shell.open(Question(tr("Não deu"), found.value))
        elif slot is None:
            text = tr("Os três saves estão ocupados. Use Importar naquele que quiser substituir.")
            self._shell.open(Question(tr("Qual save?"), text))
        else:
            self._import(slot, found)

    def _import(self, slot: Slot, campaign: Campaign) -> None:
        """Always asks before replacing: the slot may be left over from a cancelled file picker."""
        old, notice, _ = slot.peek()
        if old:
            held = tr(
                "O save {number} tem: {progress}.", number=slot.number, progress=_progress(old)
            )
        elif notice and notice is not Notice.BLOCKED:
            held = tr("Save {number}: {problem}", number=slot.number, problem=notice.value)
        else:
            self._store(slot, campaign, False)
            return
        text = held + "\n" + tr("O arquivo tem: {progress}.", progress=_progress(campaign))
        store = partial(self._store, slot, campaign, old is not None)
        choices = Choice(tr("Cancelar")), Choice(tr("Substituir"), store, "danger")
        self._shell.open(Question(tr("Substituir?"), text, choices))

    def _store(self, slot: Slot, campaign: Campaign, replace: bool) -> None:
        notice = slot.save(campaign, replace=True) if replace else slot.restore(campaign)
        self._read_saves()
        if notice is None:
            self._shell.say(tr("Importado para o save {number}.", number=slot.number))
        else:
            anyway = Choice(tr("Jogar sem salvar"), partial(self._start, slot, campaign))
            self._shell.open(
                Question(tr("Sem salvar"), notice.value, (Choice(tr("Voltar")), anyway))
            )

    def _ask_to_erase(self, slot: Slot) -> None:
        text = tr(
            "Todo o progresso do save {number} some para sempre. Nem como fantasma ele volta.",
            number=slot.number,
        )
        erase = Choice(tr("Apagar"), partial(self._erase, slot), "danger")
        self._shell.open(Question(tr("Apagar?"), text, (Choice(tr("Cancelar")), erase)))

    def _erase(self, slot: Slot) -> None:
        if notice := slot.erase():
            self._shell.open(Question(tr("Não deu"), notice.value))
        self._read_saves()


def _progress(campaign: Campaign) -> str:
    stages = campaign.ruleset.stages
    won = sum(bool(campaign.stars_at(stage, NORMAL.id)) for stage in stages)
    return tr(
        "{won}/{count} fases, {stars}\u00a0★, {coins}\u00a0moedas",
        won=won,
        count=len(stages),
        stars=campaign.total_stars,
        coins=campaign.coins,
    )


def _summary(contents: SlotContents) -> tuple[str, str]:
    """What pressing the slot does, and what it holds."""
    if contents.notice:
        return tr("Ver o que houve"), tr(contents.notice.value)
    if (campaign := contents.campaign) is None:
        return tr("Novo jogo"), tr("A noite é uma criança.")
    visit, battle = campaign.visit, ""
    if visit and visit.battle.status is Status.FIGHTING:
        battle = "\n" + tr("Em luta: {name}", name=visit.ruleset.stages[visit.stage].name)
    return tr("Continuar"), _progress(campaign) + battle


def _face(form: PixelForm, rect: Rect, number: int, contents: SlotContents) -> list[Drawable]:
    grid, room, (verb, about) = form.grid, rect.inflate(-12, -8), _summary(contents)
    drawables: list[Drawable] = []
    if not contents.notice:
        side = min(room.h, max(SPRITE_SIZE, room.w // 3)) if grid.is_tall else room.h - 52
        place = cut_left(room, side, 0) if grid.is_tall else cut_top(room, side, 1)
        skin = contents.campaign.skin if contents.campaign else "classico"
        solid = None if contents.campaign else NIGHT[1]
        drawables.append(
            picture(place, art.frames(HUNTER, "idle", grid.scale_within(side), skin, solid)[0])
        )
    if grid.is_tall and not contents.notice:
        room = room.inflate(0, min(0, 62 - room.h))
    drawables += paragraph(
        cut_top(room, 12, 0), f"{number} · {verb}", ACCENT, "centre", edge="shadow"
    )
    return drawables + paragraph(room, about, BLOOD[6] if contents.notice else STONE[6], "centre")
