"""Cartas' Mods screen: empty, crowded, and with all that can go wrong."""

from functools import cache

from tests.cartas.mods.authoring import card
from tests.cartas.mods.device import Device, zip_of

_AUTHOR = {"author": "Maria Eduarda", "version": "1.2", "description": "Dona Assombração " * 17}


def _zip(name, shown, *cards):
    return zip_of(name, {"name": shown, **_AUTHOR}, cards=list(cards))


@cache
def _crowded():
    device = Device().visit()
    device.add(_zip("a", "Zé do Caixote", card("strike")))
    device.add(_zip("b", "W" * 60, card("strike")))
    for name in ("Flor", "Gil", "Edu"):
        device.add(_zip(name.lower(), name, card(name.lower())))
    return device


def mods(walker):
    player = walker.follow((device := Device()).player(walker.viewport))
    walker.visit("mods")
    walker.look_with_notice("no mods")
    player.drop(b"text")
    walker.look("refusal")
    walker.press("close", "back")
    device.storage.texts.update(_crowded().storage.texts)
    device.blobs.files.update(_crowded().blobs.files)
    walker.press("mods")
    walker.look("crowded")
    walker.peek("mod-0-about", "mod-0-remove")
    player.drop(_zip("a", "Zé do Caixote", card("guard")))
    walker.look("replacing")


TOURS = (mods,)
