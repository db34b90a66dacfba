"""Choosing a hero, a level and, where a mod adds one, a world."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.cartas.api_types.catalogue import Choices, HeroChoice
from game.cartas.api_types.run import Setup
from game.cartas.art.figure import Figure
from game.cartas.art.stage_camera import feet_row
from game.cartas.art.stances import Action
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.dialogs.deck import CardsDialog
from game.cartas.scenes.dialogs.unlocks import lock_words
from game.cartas.scenes.menus.base import MenuScreen
from game.cartas.scenes.menus.seed import SeedDialog
from game.cartas.scenes.new_run import new_run
from game.cartas.scenes.shell import CartasShell
from game.engine.raster.color import rgb
from game.engine.raster.images import ADD, glow
from game.engine.text import formats, tr
from game.engine.ui.choices import Choice
from game.engine.ui.compositor import Sprite, box_of, centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.dialog_looks import PANE
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.glass_skin.rich_text import Paragraph, Run
from game.engine.ui.pager import Pager
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Look, Painted, Widget

_ON_A_PAGE = 3
_FLOURISH_SECONDS = 0.7


def begin_journey(shell: CartasShell) -> None:
    """A player who has nothing to choose from yet goes straight into a run."""

    def begin(choices: Choices) -> None:
        records = shell.read_records()
        heroes = [hero for hero in choices["heroes"] if hero["unlockAt"] <= records.renown]
        has_levels = bool(records.wins) and len(choices["levels"]) > 1
        if len(heroes) > 1 or has_levels or len(choices["worlds"]) > 1:
            shell.show(HeroScreen(shell, choices))
        else:
            new_run(shell, "", {"renown": records.renown} if choices["unlocks"] else {})

    shell.session.query(shell.session.backend.choices, begin)


def show_heroes(shell: CartasShell) -> None:
    shell.session.query(shell.session.backend.choices, lambda c: shell.show(HeroScreen(shell, c)))


class HeroScreen(MenuScreen):
    def __init__(self, shell: CartasShell, choices: Choices) -> None:
        super().__init__(shell)
        self._choices, self._records = choices, shell.read_records()
        self._heroes, self._pages, self._world = Pager("heroes"), Pager(), 0
        self._standing: list[tuple[HeroChoice, Figure, tuple[int, int]]] = []
        self._entered = 0
        last = next((run.hero_id for run in self._records.runs), None)
        heroes = [hero for hero in choices["heroes"] if not self._lock(hero)] or choices["heroes"]
        self._pick(next((hero for hero in heroes if hero["heroId"] == last), heroes[0]))
        self._heroes.page = choices["heroes"].index(self._hero) // _ON_A_PAGE

    @property
    def is_finished(self) -> bool:
        return super().is_finished and self._entered > _ON_A_PAGE

    def shortcut(self, name: str) -> bool:
        if name == "escape":
            self.shell.home()
        return name == "escape"

    def build(self, form: CardForm) -> None:
        room, px = form.room, form.px
        back = Rect(room.topleft, (px(84), form.button_height))
        form.button("back", back, tr("Voltar"), self.shell.home)
        if form.is_upright:
            # A tall phone has room for three of the hero's cards.
            height = px(430 if room.h > px(720) else 330)
            panel = below(room, max(room.y + px(190), room.bottom - height))
            stage = Rect(room.x, back.bottom, room.w, panel.y - back.bottom - form.gap)
        else:
            width = px(330) if room.w < px(780) else px(440)
            panel = form.centred(440, 500, Rect(room.right - width, room.y, width, room.h))
            stage = Rect(room.x, back.bottom, panel.x - room.x - form.gap, 0)
            stage.h = min(room.bottom, feet_row(form.viewport) + px(170)) - stage.y
        top = Rect(back.right + form.gap, back.y, stage.right - back.right - form.gap, back.h)
        if len(self._choices["heroes"]) <= _ON_A_PAGE:
            renown = tr("Renome: {renown}", renown=formats.number(self._records.renown))
            form.label("renown", form.centred(170, 36, top), renown, theme.NOTICE)
            form.hideable.add("renown")
        self._line_up(form, stage)
        form.page_buttons(self._heroes, *form.row(top, 3, 56))
        form.add(Widget("panel", "group", box_of(panel), look=PANE))
        area, row = form.foot(panel.inflate(-2 * form.padding, -2 * form.padding))
        area = self._settings(form, area)
        size = 14 if form.is_low or form.is_upright else 17
        about = form.paged_text(area, self._about(size), self._pages)
        spare = below(area, area.y + about.block(form.unit, area.w).height + form.gap)
        if self._pages.count == 1 and spare.h >= px(130):
            area.h -= spare.h
            cards = list({card["cardId"]: card for card in self._hero["deck"]}.values())[-3:]
            for card, rect in zip(cards, form.row(spare, len(cards)), strict=True):
                form.card(
                    f"card-{card['cardId']}", rect, card, partial(self.shell.open, Inspector(card))
                )
        form.rich_text("about", area, about)
        deck, seed, begin = form.row(row, 3)
        dialog = CardsDialog(self.shell, tr("Baralho inicial"), self._hero["deck"])
        form.button("deck", deck, tr("Baralho"), partial(self.shell.open, dialog))
        why_not = self._lock(self._hero)
        typed = partial(self.shell.open, SeedDialog(self._begin))
        form.button("seed", seed, tr("Semente"), typed, why_not=why_not)
        form.button("begin", begin, tr("Começar"), self._begin, theme.PRIMARY, why_not, None, True)
        form.first = f"hero-{self._hero['heroId']}" if why_not else "begin"

    def sprites(self) -> list[Sprite]:
        # Each is painted when it is first shown, so they come on one in each frame.
        sprites, self._entered = list[Sprite](), self._entered + 1
        for hero, figure, (x, y) in self._standing[: self._entered - 1]:
            share = (self.now - self._picked_at) / _FLOURISH_SECONDS
            acts = hero is self._hero and share < 1 and not self.reduced_motion
            if hero is self._hero:
                sprites.append(centred(self._light, x, y - self._light.height * 0.1, ADD))
            action = Action.ATTACK if acts else Action.IDLE
            sprites += figure.sprites(x, y, self.idle + x * 0.004, action=action, progress=share)
            if self._lock(hero):
                lock = self.shell.gallery.icon("icons", "locked", figure.box(x, y).h // 3)
                sprites.append(centred(lock, x, y - lock.height * 0.6))
        return sprites

    def _line_up(self, form: CardForm, stage: Rect) -> None:
        heroes = self._heroes.split(self._choices["heroes"], _ON_A_PAGE)
        slots, self._standing = form.row(stage, len(heroes), 230), []
        for hero, slot in zip(heroes, slots, strict=True):
            feet = slot.centerx, slot.bottom - form.px(40)
            height = max(8, min(feet[1] - slot.y, round(slot.w * 1.15)))
            room = slot.w, height
            figure = self.shell.gallery.figure("heroes", hero["artId"], height, room, acts=True)
            self._standing.append((hero, figure, feet))
            is_chosen, box = hero is self._hero, below(slot, feet[1] - height)
            look = _Foot(theme.READY if is_chosen else theme.PLAIN, hero["name"])
            words = " ".join(filter(None, (hero["name"], self._lock(hero))))
            pick = partial(self._pick, hero)
            form.button(f"hero-{hero['heroId']}", box, words, pick, look, is_chosen=is_chosen)
        self._light = glow((slots[0].w * 1.5, slots[0].w * 0.6), rgb(0xC89028))

    def _settings(self, form: CardForm, area: Rect) -> Rect:
        """Rows at the foot of the area. Returns what they leave."""
        levels, worlds = self._choices["levels"], self._choices["worlds"]
        if len(levels) > 1:
            area, row = form.foot(area)
            less = Rect(row.topleft, (row.h, row.h))
            highest = tr("Já está no máximo.") if self._level >= len(levels) else None
            if not highest and self._level >= self._records.open_level(self._hero["heroId"]):
                highest = tr("Vença neste nível para abrir o próximo.")
            lowest = None if self._level > 1 else tr("Já está no mínimo.")
            for rect, sign, step, name, why_not in (
                (less, "−", -1, tr("Nível anterior"), lowest),
                (less.move(row.w - row.h, 0), "+", 1, tr("Próximo nível"), highest),
            ):
                change = partial(setattr, self, "_level", self._level + step)
                form.choice(rect, Choice(sign, change, "plain", why_not, f"level{sign}", name=name))
            level = levels[self._level - 1]
            words = tr("Nível {number}: {name}", number=level["number"], name=level["name"])
            form.status("level", row.inflate(-2 * row.h, 0), words, words)
        if len(worlds) > 1:
            area, row = form.foot(area)
            turn = partial(setattr, self, "_world", (self._world + 1) % len(worlds))
            form.button("world", row, f"{worlds[self._world]['name']} »", turn)
        return area

    def _about(self, size: int) -> list[Paragraph]:
        hero, words, name = self._hero, Style(size, theme.BRIGHT), Style(size, theme.CYAN, "Bold")
        life = Run(tr("{hp} de vida", hp=hero["hp"]), words._replace(color=theme.ROSE))
        about: list[Paragraph] = [(Run(hero["name"], Style(size * 1.4, theme.GOLD, "Bold")), life)]
        if lock := self._lock(hero):
            about.append((Run(lock, words._replace(color=theme.GOLD)),))
        about.append((Run(hero["description"], words),))
        facts = [(relic["name"], relic["description"]) for relic in hero["relics"]]
        if hero["builds"]:
            facts.append((tr("Estilos"), " · ".join(hero["builds"])))
        # A level has all that those under it have.
        levels = self._choices["levels"][1 : self._level]
        facts += [(level["name"], level["description"]) for level in reversed(levels)]
        soft = words._replace(color=theme.SOFT)
        return about + [(Run(f"{title}:", name), Run(text, soft)) for title, text in facts]

    def _lock(self, hero: HeroChoice) -> str | None:
        return lock_words(hero["unlockAt"]) if hero["unlockAt"] > self._records.renown else None

    def _pick(self, hero: HeroChoice) -> None:
        self._hero, self._picked_at, self._pages.page = hero, self.now, 0
        self._level = min(self._records.open_level(hero["heroId"]), len(self._choices["levels"]))

    def _begin(self, seed: str = "") -> None:
        """A typed seed has everything unlocked, so that it plays the same for everyone."""
        setup: Setup = {"heroId": self._hero["heroId"]}
        if self._level > 1:
            setup["level"] = self._choices["levels"][self._level - 1]["number"]
        if self._world:
            setup["worldId"] = self._choices["worlds"][self._world]["worldId"]
        if not seed:
            setup["renown"] = self._records.renown
        new_run(self.shell, seed, setup)


class _Foot(NamedTuple):
    """A button's look, drawn only at the foot of its box."""

    look: Look
    words: str

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box = Rect(widget.box)
        foot = box_of(below(box, box.bottom - round(36 * canvas.unit)))
        return self.look.paint(widget._replace(box=foot, text=self.words), interaction, canvas)
