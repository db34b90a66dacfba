"""The small pictures around a fighter: its bar, its intent and what a card would do to it."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.cartas.api_types.cards import OwnedCard
from game.cartas.api_types.combat import ActorChange, Intent, IntentEffect
from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards.face_painting import gem
from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import WHITE, Color, dimmed, rgb
from game.engine.raster.images import ADD, OVER, Size, glow, tinted, transparent_surface
from game.engine.text import tr
from game.engine.ui.compositor import Sprite, centred, sprite
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.picture_cache import PICTURES
from game.engine.ui.glass_skin.plates import plate, rimmed, stamp
from game.engine.ui.glass_skin.rich_text import centred_on
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

Icon = tuple[str, str]
"""A category of the art catalogue, and an artId."""
Entry = tuple[Icon | None, str, Color]

ICON_SIDE, SMALL_ICON_SIDE, SHIELD_SIDE = 24, 17, 32
_COUNTLESS = "Flee", "RemoveStatus"
_INTENT_COLORS = {"debuff": rgb(0xE4BCFF), "buff": theme.GOLD, "defend": rgb(0xA8D8FF)}
_FIGURE = Style(16, WHITE, "Bold")


def outlined(words: str, style: Style, unit: float, x: float, y: float) -> Sprite:
    """Outlined text, readable on any background."""
    image, rise = _outlined(words, style, unit)
    return sprite(image, round(x - image.width / 2), round(y) + rise)


@picture_cache(64)
def _outlined(words: str, style: Style, unit: float) -> tuple[Surface, int]:
    letters, (_, rise, width, height), _, _ = centred_on(words, style, unit, 0, 0)
    reach, ink = max(1, round(style.size * unit / 14)), tinted(letters, theme.INK)
    image = transparent_surface((width + 2 * reach, height + 2 * reach), theme.INK)
    for x, y in ((0, 0), (2, 0), (0, 2), (2, 2), (1, 2)):
        image.blit(ink, (x * reach, y * reach), special_flags=OVER)
    stamp(image, [sprite(letters, reach, reach)])
    return image, rise - reach


@picture_cache(24)
def bar(size: Size, color: Color, unit: float) -> Surface:
    return rimmed(plate(size, color, dimmed(color, 0.62)), size[1] / 2, unit, (*theme.INK, 255))


def part_of(image: Surface, place: Rect, share: float) -> Sprite:
    width = round(place.w * min(1.0, max(0.0, share)))
    return image, (place.x, place.y, width, place.h), (0, 0, width, place.h), OVER


@picture_cache(32)
def badge(
    gallery: Gallery,
    rows: tuple[tuple[Entry, ...], ...],
    unit: float,
    edge: Color,
    is_small: bool = False,
) -> Surface:
    """Icons and figures on a dark pill."""
    side, pad = (
        round((SMALL_ICON_SIDE if is_small else ICON_SIDE) * unit),
        round((4 if is_small else 7) * unit),
    )
    style, sprites, widest = (
        _FIGURE._replace(size=14, squeeze=0.9) if is_small else _FIGURE,
        list[Sprite](),
        0,
    )
    for number, row in enumerate(rows):
        x, y = pad, round(3 * unit) + side * (number + 0.5)
        for icon, words, color in row:
            if icon is not None:
                sprites.append(centred(gallery.icon(*icon, side), x + side / 2, y))
                x += side
            if words:
                image, (_, top, _, _), _, _ = centred_on(
                    words, style._replace(color=color), unit, 0, y
                )
                sprites.append((image, (x + round(2 * unit), top, *image.get_size()), None, OVER))
                x += image.width + round(4 * unit)
        widest = max(widest, x + pad)
    image = plate((widest, side * len(rows) + round(6 * unit)), (20, 26, 62), (8, 12, 36))
    stamp(image, sprites)
    return rimmed(image, (8 if is_small else 14) * unit, 1.4 * unit, (*edge, 220))


def common_icons(deck: list[OwnedCard], unit: float) -> list[tuple[str, str, int]]:
    """The icons that a fight with this deck is likely to show, so they can be painted ahead."""
    statuses = {effect["statusId"] for card in deck for effect in card["effects"]}
    icons = [
        *(("icons", name) for name in ("health", "block")),
        *(("intents", kind) for kind in ("attack", "defend", "buff", "debuff")),
        *(("statuses", status) for status in sorted(filter(None, statuses))),
    ]
    shield = "icons", "block", round(SHIELD_SIDE * unit)
    return [shield, *((*icon, round(ICON_SIDE * unit)) for icon in icons)]


def intent_badge(gallery: Gallery, intent: Intent, unit: float, width: int) -> Surface:
    """Every effect of the move, chained ones too. Too many for a row take two."""
    entries = intent_entries(intent)
    edge = rgb(0xFF7A7A) if "attack" in intent["kinds"] else rgb(0x8FB8FF)
    for across, is_small in (
        (len(entries), False),
        (len(entries), True),
        (3, True),
        (2, True),
        (1, True),
    ):
        rows = tuple(tuple(entries[i : i + across]) for i in range(0, len(entries), across))
        if (image := badge(gallery, rows, unit, edge, is_small)).width <= width:
            break
    return image


def intent_entries(intent: Intent) -> list[Entry]:
    return list(map(_intent_entry, intent["effects"])) or [(("intents", "unknown"), "", WHITE)]


def _intent_entry(effect: IntentEffect) -> Entry:
    kind, subject, amount = effect["kind"], effect["subject"], effect["amount"]
    icon: Icon = (
        ("statuses", subject["artId"])
        if subject and effect["type"] == "ApplyStatus"
        else ("intents", kind)
    )
    words = "" if effect["type"] in _COUNTLESS else "?" if amount is None else str(abs(amount))
    if effect["type"] == "Damage" and effect["hits"] != 1:
        words += f"×{'?' if effect['hits'] is None else effect['hits']}"
    return icon, words, _INTENT_COLORS.get(kind, WHITE)


def changes_of(impact: ActorChange) -> list[tuple[Icon, str, int, int]]:
    """Each thing that a play would change in one fighter: icon, name, before and after."""
    changes = [
        (("icons", "health"), tr("vida"), impact["hpBefore"], impact["hpAfter"]),
        (("icons", "block"), tr("bloqueio"), impact["blockBefore"], impact["blockAfter"]),
        *(
            (("statuses", s["statusId"]), s["name"], s["before"], s["after"])
            for s in impact["statuses"]
        ),
    ]
    return [change for change in changes if change[2] != change[3]]


def impact_badge(
    gallery: Gallery, impact: ActorChange, is_sampled: bool, unit: float, room: Size
) -> Surface:
    """The most detailed preview that fits. A tilde marks a result that depends on chance."""
    sign, changes = "~" if is_sampled else "", changes_of(impact)[:4]
    full: list[Entry] = [
        (icon, f"{old} » {sign}{new}", theme.GOLD) for icon, _, old, new in changes
    ]
    # What each figure is now can be read on the bar and under it.
    short: list[Entry] = [(icon, f"»{sign}{new}", theme.GOLD) for icon, _, _, new in changes]
    last: list[tuple[Entry, ...]] = []
    if impact["defeated"]:
        last = [((None, sign + tr("Derrotado"), theme.ROSE),)]
    elif not changes:
        last = [((None, tr("Sem efeito"), theme.SOFT),)]
    for entries, across, is_small in (
        (full, 1, False),
        (full, 1, True),
        (short, 1, True),
        (short, 2, True),
    ):
        rows = [tuple(entries[i : i + across]) for i in range(0, len(entries), across)]
        image = badge(gallery, (*rows, *last), unit, theme.GOLD, is_small)
        if image.width <= room[0] and image.height <= room[1]:
            break
    return image


@PICTURES.cached
def light_pool(size: Size, color: Color) -> Surface:
    return glow(size, color)


class Orb(NamedTuple):
    """The energy left."""

    figure: str
    is_spent: bool

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box = Rect(widget.box)
        hue, heart = (0x4A5C88, 0x141A3A) if self.is_spent else (0x46C4F0, 0x123C84)
        light = light_pool((box.w * 2, box.h * 2), dimmed(rgb(hue), 0.2 if self.is_spent else 0.8))
        return Painted(
            (
                centred(light, *box.center, ADD),
                centred(gem(box.w, rgb(hue), rgb(heart)), *box.center),
            ),
            (centred_on(self.figure, Style(round(box.w * 0.29), WHITE, "Bold"), 1, *box.center),),
        )
