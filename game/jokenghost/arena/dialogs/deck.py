"""The deck builder. A player has two decks: one of unlocked cards, and one with all cards lent."""

from functools import partial

from pygame import Rect

from game.engine.text import msg, tr
from game.jokenghost import art
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.cards_and_avatars import card_face
from game.jokenghost.arena.dialogs.tabs import LOADOUTS, LoadoutDialog
from game.jokenghost.arena.local_profile import ProfileEdit
from game.jokenghost.arena.rules import decks
from game.jokenghost.arena.rules.cards import CARDS, RARITIES
from game.jokenghost.arena.rules.profile_types import LoadoutKind
from game.jokenghost.art.catalog import ICON_SIZE
from game.jokenghost.art.palette import ACCENT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import picture
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_bottom, cut_right, cut_top

_HOW = msg("Toque para pôr ou tirar.")
_LENT = msg("No Treino, no Casual e nas salas, todas as cartas são emprestadas.")


class DeckDialog(LoadoutDialog):
    title = msg("Deck")

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        # Only edited decks have a draft, since the profile may arrive while the dialog is open.
        self._drafts: dict[LoadoutKind, tuple[str, ...]] = {}
        self._shown: str | None = None
        self._was_focused: str | None = None
        client.editors.append(self)

    def update(self, seconds: float, reduced_motion: bool) -> bool:
        """Shows the details of the card that has the keyboard's focus."""
        has_moved, self._was_focused = self.focused != self._was_focused, self.focused
        if has_moved and self.focused in CARDS:
            self._shown = self.focused
        return has_moved and self.focused in CARDS

    def choose_tab(self, tab: str) -> None:
        super().choose_tab(tab)
        self._shown = None

    @property
    def unsaved(self) -> str | None:
        return tr("As mudanças no deck ainda não foram salvas.") if self._changed() else None

    @property
    def _deck(self) -> tuple[str, ...]:
        return self._drafts.get(self.loadout, tuple(self._saved(self.loadout)))

    def build(self, form: PixelForm) -> None:
        grid = form.grid
        area = form.frame(self, 340 if grid.is_tall else 620, 560 if grid.is_tall else 310, "cards")
        top = cut_top(area, grid.touch, 2)
        actions = (
            cut_bottom(area, grid.touch, 2) if grid.is_tall else cut_right(top, top.w * 2 // 5)
        )
        self.add_loadout_tabs(form, top)
        self._add_notes(form, cut_bottom(area, 46 if grid.is_tall else 24, 1))
        rows = min(8 if grid.is_tall else 4, max(1, (area.h + 2) // (grid.touch + 2)))
        columns = -(-len(CARDS) // rows)
        places = cells(area, columns, -(-len(CARDS) // columns), gap=2)
        for card, place in zip(CARDS, places, strict=False):
            self._add_card(form, place, card)
        self._add_actions(form, actions)

    def _add_card(self, form: PixelForm, rect: Rect, card: str) -> None:
        deck, best, facts = self._deck, self._best(self.loadout), CARDS[card]
        is_in = card in deck
        fault = None if is_in else decks.why_not_add(deck, card, best)
        why_not = tr(fault) if fault else None
        is_locked = facts.trophies > best
        face = card_face(form.grid, rect, card, is_locked)
        if is_in or is_locked:
            side = 16 if rect.h > 40 else 10
            sign = art.icon("check" if is_in else "lock", form.grid.scale_within(side, ICON_SIZE))
            face.append(picture(Rect(rect.x + 1, rect.y + 1, side, side), sign))
        if why_not and not form.grid.is_roomy:
            # A finger has no other way to read a card that it can't take.
            why_not += f"\n{_described(card)}"
        form.button(
            card,
            rect,
            _described(card),
            partial(self._toggle, card),
            tone=plates.OFFER,
            face=face,
            why_not=why_not,
            is_chosen=is_in,
        )

    def _add_notes(self, form: PixelForm, rect: Rect) -> None:
        deck = self._deck
        counts = [
            tr(
                "Cartas {count}/{deck_size}",
                count=len(deck),
                deck_size=decks.deck_size(self._best(self.loadout)),
            )
        ]
        for key, label in (("epica", tr("Épicas")), ("lendaria", tr("Lendária"))):
            count = sum(CARDS[card].rarity == key for card in deck)
            counts.append(f"{label} {count}/{RARITIES[key].limit}")
        tally = " · ".join(counts)
        form.text("counts", cut_top(rect, 12, 0), tally, ACCENT, "centre", role="status")
        about = _described(self._shown) if self._shown else self._hint()
        form.text("about", rect, about, align="centre")

    def _hint(self) -> str:
        locked = (card for card in CARDS.values() if card.trophies > self._best(self.loadout))
        if card := min(locked, key=lambda card: card.trophies, default=None):
            return tr(
                "{how} Com {trophies} troféus, você libera {name}.",
                how=_HOW,
                trophies=card.trophies,
                name=card.name,
            )
        return tr(_LENT) if self.loadout == "lent" else tr(_HOW)

    def _add_actions(self, form: PixelForm, rect: Rect) -> None:
        deck, best = self._deck, self._best(self.loadout)
        complete, save = cells(rect, 2, gap=2)
        is_full = tr("O deck já está completo.") if len(deck) >= decks.deck_size(best) else None
        fill = partial(self._drafts.__setitem__, self.loadout, tuple(decks.completed(deck, best)))
        form.button("complete", complete, tr("Completar"), fill, why_not=is_full)
        why_not = self._fault() or self.why_not_save
        form.button(
            "save", save, tr("Salvar"), self._save, "check", plates.PRIMARY, why_not=why_not
        )

    def _toggle(self, card: str) -> None:
        deck, self._shown = self._deck, card
        self._drafts[self.loadout] = tuple(c for c in CARDS if (c in deck) != (c == card))

    def _fault(self) -> str | None:
        for kind in self._changed():
            if kind == "own" and not self.client.is_signed_in:
                return self.client.why_not
            if fault := decks.deck_fault(self._drafts[kind], self._best(kind)):
                return tr(fault) if kind == self.loadout else f"{tr(LOADOUTS[kind])}: {tr(fault)}"
        return None if self._changed() else tr("Este deck já está salvo.")

    def _save(self) -> None:
        for kind in self._changed():
            self.save(ProfileEdit(deck=self._drafts[kind], loadout=kind), tr("Deck salvo."))

    def _changed(self) -> list[LoadoutKind]:
        return [kind for kind, deck in self._drafts.items() if set(deck) != set(self._saved(kind))]

    def _saved(self, kind: LoadoutKind) -> list[str]:
        return [card for card in self.client.profile["loadouts"][kind]["deck"] if card in CARDS]

    def _best(self, kind: LoadoutKind) -> int:
        return decks.LENT if kind == "lent" else self.client.profile["best"]


def _described(card: str) -> str:
    facts = CARDS[card]
    return f"{tr(facts.name)} ({tr(RARITIES[facts.rarity].name)}): {facts.text}"
