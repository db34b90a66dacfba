"""Every card, item, relic, potion, creature and event, each kind in its own pages."""

from functools import partial

from pygame import Rect

from game.cartas.api_types.cards import Card
from game.cartas.api_types.catalogue import Choices, Compendium, EnemyEntry
from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.cards.grid import CardGrid
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.cards.tiles import Tile, item_tile, potion_tile, relic_tile
from game.cartas.scenes.dialogs.deck import HEIGHT, WIDTH
from game.cartas.scenes.dialogs.tiles import TileDialog, add_tiles
from game.cartas.scenes.dialogs.unlocks import lock_words
from game.cartas.scenes.shell import CartasShell
from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below

_RANKS = {"elite": msg("Elite"), "boss": msg("Chefe")}
_RARITIES = "Starter", "Common", "Uncommon", "Rare"


def show_compendium(shell: CartasShell) -> None:
    session = shell.session

    def show(choices: Choices, compendium: Compendium) -> None:
        shell.open(CompendiumDialog(shell, choices, compendium))

    session.query(
        session.backend.choices,
        lambda choices: session.query(session.backend.compendium, partial(show, choices)),
    )


class CompendiumDialog(CardDialog):
    title = msg("Compêndio")

    def __init__(self, shell: CartasShell, choices: Choices, all_of: Compendium) -> None:
        self.shell = shell
        renown = shell.read_records().renown
        self._locks = {
            (unlock["kind"], unlock["id"]): lock_words(unlock["unlockAt"])
            for unlock in choices["unlocks"]
            if unlock["unlockAt"] > renown
        }
        cards = sorted(all_of["cards"], key=_order)
        heroes = {hero["heroId"]: hero["name"] for hero in choices["heroes"]}
        decks = [(name, [c for c in cards if c["heroId"] == key]) for key, name in heroes.items()]
        decks.append((tr("Neutras"), [card for card in cards if card["heroId"] not in heroes]))
        self._decks = [(name, deck) for name, deck in decks if deck]
        items = "card-modifier-items"
        shelves = {
            tr("Itens"): [
                self._marked(item_tile(i), items, i["itemDefinitionId"]) for i in all_of["items"]
            ],
            tr("Relíquias"): [
                self._marked(relic_tile(r), "relics", r["relicId"]) for r in all_of["relics"]
            ],
            tr("Poções"): [
                self._marked(potion_tile(p), "potions", p["potionId"]) for p in all_of["potions"]
            ],
            tr("Criaturas"): list(map(_enemy_tile, sorted(all_of["enemies"], key=_toughness))),
            tr("Causos"): [
                Tile("events", e["artId"], e["name"], "", notes=(e["text"],))
                for e in all_of["events"]
            ],
        }
        self._shelves = [(name, tiles) for name, tiles in shelves.items() if tiles]
        self._turn_to(0)

    def build(self, form: CardForm) -> None:
        area = form.frame(self, WIDTH, HEIGHT)
        row = Rect(area.topleft, (area.w, form.button_height))
        self._tabs(form, row)
        area = below(area, row.bottom + form.gap)
        if self._tab >= len(self._decks):
            tiles = self._shelves[self._tab - len(self._decks)][1]
            add_tiles(
                form, self._grid, area, tiles, lambda i: self.shell.open(TileDialog(tiles[i]))
            )
            return
        cards = self._decks[self._tab][1]
        least = 104 if form.is_low or form.is_upright else 140
        for card, rect in self._grid.place(form, area, cards, narrowest=least):
            key, lock = f"card-{card['cardId']}", self._locks.get(("cards", card["cardId"]))
            form.card(key, rect, card, partial(self.shell.open, Inspector(card)), lock)

    def _tabs(self, form: CardForm, row: Rect) -> None:
        """All side by side where they fit, or else one between two arrows."""
        names = [f"{name} ({len(cards)})" for name, cards in self._decks]
        names += [f"{name} ({len(tiles)})" for name, tiles in self._shelves]
        if row.w >= len(names) * form.px(118):
            for i, rect in enumerate(form.row(row, len(names))):
                look, is_on = theme.READY if i == self._tab else theme.PLAIN, i == self._tab
                turn = partial(self._turn_to, i)
                form.button(
                    f"tab-{i}", rect, names[i], turn, look._replace(is_stacked=True), None, is_on
                )
            return
        row = form.centred(360, row.h, row)
        before = Rect(row.topleft, (form.px(56), row.h))
        for key, rect, sign, step, name in (
            ("tab-before", before, "«", -1, tr("Seção anterior")),
            ("tab-after", before.move(row.w - before.w, 0), "»", 1, tr("Próxima seção")),
        ):
            turn = partial(self._turn_to, (self._tab + step) % len(names))
            form.choice(rect, Choice(sign, turn, "good", key=key, name=name))
        form.status("tab", row.inflate(-2 * before.w, 0), names[self._tab], names[self._tab])

    def _turn_to(self, tab: int) -> None:
        self._tab, self._grid = tab, CardGrid("entries")

    def _marked(self, tile: Tile, kind: str, its_id: str) -> Tile:
        lock = self._locks.get((kind, its_id))
        return tile._replace(kind=lock.rstrip(".")) if lock else tile


def _order(card: Card) -> tuple[bool, int, str]:
    rarity = _RARITIES.index(card["rarity"]) if card["rarity"] in _RARITIES else len(_RARITIES)
    return card["cardType"] == "Curse", rarity, card["name"]


def _toughness(enemy: EnemyEntry) -> tuple[bool, bool, int]:
    return enemy["rank"] == "boss", enemy["rank"] == "elite", enemy["hp"]


def _enemy_tile(enemy: EnemyEntry) -> Tile:
    kind = tr("{hp} de vida", hp=enemy["hp"])
    if enemy["rank"] in _RANKS:
        kind = f"{tr(_RANKS[enemy['rank']])} · {kind}"
    notes = [f"{s['name']} {s['stacks']}: {s['description']}" for s in enemy["statuses"]]
    notes += [f"{move['name']}: {move['text']}" for move in enemy["moves"]]
    return Tile(
        "enemies",
        enemy["artId"],
        enemy["name"],
        enemy["description"],
        kind,
        tuple(dict.fromkeys(notes)),
    )
