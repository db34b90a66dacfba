"""The rest by the fire: heal, train, or leave a card behind."""

from collections.abc import Callable
from functools import partial
from math import inf, sin

from pygame import Rect

from game.cartas.api_types.common import Verdict
from game.cartas.api_types.places import Rest
from game.cartas.api_types.receipts import Event
from game.cartas.art.sparks import Sparks
from game.cartas.art.stage_camera import feet_row
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.tiles import Tile
from game.cartas.scenes.journey.base import JourneyScreen
from game.cartas.scenes.journey.card_removal import choose_removal
from game.cartas.scenes.shell import CartasShell, reason_of
from game.engine.host.viewport import Viewport
from game.engine.raster.color import rgb
from game.engine.raster.images import ADD, glow
from game.engine.text import tr
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.particles import Particle

_SPARKS = {"Healed": "heal", "MaxHpChanged": "buff", "CardRemoved": "burn"}
_SPARK_SECONDS = 0.9
_EMBERS = 7


class RestScreen(JourneyScreen):
    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self._spark = "heal", -inf
        self._staged: tuple[Viewport, bool] | None = None

    def build(self, form: CardForm) -> None:
        rest, px = self.facts.rest, form.px
        room = self.titled(form, rest["name"])
        area, foot = form.foot(room)
        if form.is_upright:
            step = min(px(88), area.h // 5)
            rects = [
                Rect(area.x, area.bottom - i * step, area.w, step - form.gap) for i in (3, 2, 1)
            ]
        else:
            height = px(76 if form.is_low else 116)
            rects = form.row(Rect(area.x, area.bottom - height, area.w, height), 3, 320)
        self._ways(form, rest, rects)
        caption = form.centred(300, 28, room)
        caption.bottom = rects[0].y - form.gap
        form.label("caption", caption, rest["description"], theme.NOTICE)
        look = theme.PLAIN if form.first else theme.PRIMARY
        self.command_button(
            form, "leave", form.row(foot, 1, 260)[0], tr("Seguir viagem"), rest["leave"], look
        )
        form.first = form.first or "leave"
        if (form.viewport, self.has_unsaved_sign) != self._staged:
            self._stage(form, Rect(room.x, room.y, room.w, caption.y - room.y - form.gap))

    def react(self, events: list[Event]) -> None:
        super().react(events)
        for event in events:
            if event["type"] in _SPARKS:
                self._spark = _SPARKS[event["type"]], self.now

    def sprites(self) -> list[Sprite]:
        if self.shell.dialogs:
            return []
        (x, y), height, idle = self._hearth, self._height, self.idle
        hero_x = x - height * 0.85
        sprites = [self._firelight, *self._hero.sprites(hero_x, y, idle)]
        sprites += self._fire.sprites(x, y, idle * 1.6)
        for i in range(_EMBERS):
            share = (idle * 0.3 + i / _EMBERS) % 1
            drift = sin(i * 2.4 + share * 4) * height * 0.22
            sprites.append(self._ember.at(x + drift, y - height * (0.4 + 0.7 * share), 1 - share))
        kind, since = self._spark
        if not self.reduced_motion:
            share = (self.now - since) / _SPARK_SECONDS
            sprites += self._sparks.sprites(
                kind, x if kind == "burn" else hero_x, y - height / 2, share
            )
        return sprites

    def _ways(self, form: CardForm, rest: Rest, rects: list[Rect]) -> None:
        heal, train, removal = rest["heal"], rest["train"], rest["removal"]
        remove = partial(choose_removal, self.shell, removal)
        ways: tuple[tuple[str, str, str, Verdict, Callable[[], object]], ...] = (
            (
                "health",
                tr("Descansar"),
                tr("Recupera {amount} de vida.", amount=heal["amount"]),
                heal["option"],
                partial(self.send, heal["option"]),
            ),
            (
                "train",
                tr("Treinar"),
                tr("Aumenta a vida máxima em {amount}.", amount=train["amount"]),
                train["option"],
                partial(self.send, train["option"]),
            ),
            ("remove", tr("Desapegar"), tr("Remove uma carta do baralho."), removal, remove),
        )
        for (art_id, name, description, option, action), rect in zip(ways, rects, strict=True):
            tile = Tile("icons", art_id, name, description)
            form.tile(f"rest-{art_id}", rect, tile, action, reason_of(option))
            if option["legal"]:
                form.first = form.first or f"rest-{art_id}"

    def _stage(self, form: CardForm, room: Rect) -> None:
        gallery, self._staged = self.shell.gallery, (form.viewport, self.has_unsaved_sign)
        y = min(room.bottom, feet_row(form.viewport) + form.px(60))
        self._height = height = max(8, min(form.px(150 if form.is_upright else 210), y - room.y))
        self._hearth = x, _ = room.centerx + height * 0.36, y
        self._hero = gallery.figure("heroes", self.facts.run["player"]["artId"], height)
        self._fire = gallery.figure("keepers", self.facts.rest["artId"], height)
        light = glow((height * 3.2, height * 1.7), rgb(0xE07018))
        self._firelight = centred(light, x, y - height * 0.2, ADD)
        self._ember = Particle(rgb(0xFF9030), height / 12)
        self._sparks = Sparks(form.unit)
