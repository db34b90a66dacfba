"""The dialogs that list what renown unlocks."""

from game.cartas.api_types.catalogue import Choices, Unlock
from game.cartas.art import sounds
from game.cartas.scenes.cards.tiles import Tile
from game.cartas.scenes.dialogs.tiles import TilesDialog
from game.cartas.scenes.shell import CartasShell
from game.cartas.session.player_records import Records
from game.engine.text import formats, msg, tr

# By kind of content: the category of its art, and what one is called.
_KINDS = {
    "heroes": ("heroes", msg("Herói")),
    "cards": ("cards", msg("Carta")),
    "card-modifier-items": ("modifier_items", msg("Item")),
    "relics": ("relics", msg("Relíquia")),
    "potions": ("potions", msg("Poção")),
}


def lock_words(unlock_at: int) -> str:
    return tr("Abre com {renown} de renome.", renown=formats.number(unlock_at))


def _tile(unlock: Unlock, renown: int) -> Tile:
    category, kind = _KINDS.get(unlock["kind"], ("icons", ""))
    kind = tr(kind) if kind else ""
    if unlock["unlockAt"] > renown:
        return Tile("icons", "locked", unlock["name"], lock_words(unlock["unlockAt"]), kind)
    words = unlock["description"] if category != "potions" else ""
    words = words or tr("Pode aparecer nas suas jornadas.")
    return Tile(category, unlock["artId"], unlock["name"], words, kind)


def show_unlocks(shell: CartasShell) -> None:
    """Lists the locked entries first, and then the unlocked ones."""

    def show(choices: Choices) -> None:
        renown = shell.read_records().renown
        unlocks = sorted(choices["unlocks"], key=lambda unlock: unlock["unlockAt"] <= renown)
        line = tr(
            "Renome: {renown}. É a soma dos pontos das suas jornadas.",
            renown=formats.number(renown),
        )
        tiles = [_tile(unlock, renown) for unlock in unlocks]
        shell.open(TilesDialog(shell, tr("Desbloqueios"), line, tiles))

    shell.session.query(shell.session.backend.choices, show)


def announce_unlocks(shell: CartasShell, before: Records, after: Records) -> None:
    """Opens a dialog with what a run has just unlocked, if anything."""

    def announce(choices: Choices) -> None:
        tiles = [
            Tile(
                "icons",
                "level",
                tr("Nível {number}: {name}", number=level["number"], name=level["name"]),
                level["description"],
                hero["name"],
            )
            for hero in choices["heroes"]
            for level in choices["levels"]
            if before.open_level(hero["heroId"])
            < level["number"]
            <= after.open_level(hero["heroId"])
        ]
        new = [u for u in choices["unlocks"] if before.renown < u["unlockAt"] <= after.renown]
        new.sort(key=lambda unlock: unlock["kind"] != "heroes")
        if tiles := tiles + [_tile(unlock, after.renown) for unlock in new]:
            line = tr("Seu renome agora é {renown}.", renown=formats.number(after.renown))
            shell.jukebox.effect(sounds.UNLOCK)
            shell.open(TilesDialog(shell, tr("Novidades!"), line, tiles))

    shell.session.query(shell.session.backend.choices, announce)
