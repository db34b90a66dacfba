"""The fight's widgets. Fighters and cards have no look here, since the screen draws them."""

from functools import partial
from typing import Protocol

from pygame import Rect

from game.cartas.facts.combat import Pile
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.dialogs.deck import PileDialog
from game.cartas.scenes.dialogs.notes import Notes
from game.cartas.scenes.fight import descriptions
from game.cartas.scenes.fight.aim import Aim
from game.cartas.scenes.fight.badges import Orb
from game.cartas.scenes.fight.fight_facts import FightFacts
from game.cartas.scenes.fight.fighter import Fighter
from game.cartas.scenes.fight.hand import Hand
from game.cartas.scenes.fight.layout import Layout
from game.cartas.scenes.run_screen import Chip
from game.cartas.scenes.shell import CartasShell, reason_of
from game.engine.text import tr, tr_in
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.prose import Capsule

_NARROW = theme.PLAIN._replace(label=theme.PLAIN.label._replace(size=14))


class Fight(Protocol):
    """What the widgets show of the fight's screen, and what they can ask of it."""

    shell: CartasShell
    table: FightFacts
    layout: Layout
    hand: Hand
    fighters: dict[str, Fighter]
    aim: Aim | None
    narration: str

    @property
    def is_watching(self) -> bool: ...

    def choose(self, key: str) -> None: ...

    def play(self, target: str | None) -> None: ...

    def cancel(self) -> None: ...

    def skip(self) -> None: ...

    def end_turn(self) -> None: ...


def build_fighters(screen: Fight, form: CardForm) -> None:
    for actor in screen.table.living:
        key, name, lines = actor["actorId"], actor["name"], descriptions.details(actor)
        words = [f"{name}:", *lines]
        press = partial(screen.shell.open, Notes(name, lines))
        if screen.aim is not None:
            press = partial(screen.play, key)
            if impact := screen.aim.impacts(key).get(key):
                words.append(descriptions.describe_impact(*impact))
        form.button(key, screen.fighters[key].box, " ".join(words), press, None)
        form.tip(key, name, *lines)


def build_hand(screen: Fight, form: CardForm, read: str | None, is_by_keys: bool) -> Rect:
    """`read` is the card under the pointer or the focus. Returns the lifted card's place."""
    table, layout, chosen = screen.table, screen.layout, screen.aim and screen.aim.key
    cards, raised = [] if screen.is_watching else table.held, layout.hand
    places = zip(cards, screen.hand.hold(cards), strict=True)
    # The chosen card lies over its neighbours, so it comes last.
    for (key, face, _), seat in sorted(places, key=lambda place: place[0].key == chosen):
        box, lifted, card = seat.box, layout.lifted(seat), table.evaluations[key]
        if key == chosen or (key == read and is_by_keys and not chosen):
            box = raised = lifted
        elif key == read and not chosen and not layout.is_upright:
            box = Rect(box.x, lifted.y, box.w, box.bottom - lifted.y)
        words = " ".join(filter(None, (face.spoken, card["legality"]["reason"])))
        form.button(key, box, words, partial(screen.choose, key), None, is_chosen=key == chosen)
        form.widgets[-1] = form.widgets[-1]._replace(drags=True)
        form.explain(key, card["presentation"], lifted)
    form.first = "skip" if screen.is_watching else table.first_playable or "main"
    return raised


def build_hud(screen: Fight, form: CardForm) -> None:
    shell, layout, combat, aim = screen.shell, screen.layout, screen.table.combat, screen.aim
    energy, most = combat["energy"], combat["maxEnergy"]
    orb = Orb(f"{energy}/{most}", energy == 0)
    form.label(
        "energy",
        layout.energy,
        tr("Energia {energy} de {most}", energy=energy, most=most),
        orb,
        "status",
    )
    form.label("narration", Rect(0, 0, 1, 1), screen.narration, None, "status")
    hint = (
        aim.hint if aim else tr("{name} · Turno {turn}", name=combat["name"], turn=combat["turn"])
    )
    if not (aim or screen.is_watching or screen.table.first_playable):
        hint = tr("Nada mais a jogar: encerre o turno.")
    form.label("hint", layout.hint, hint, Capsule(theme.NOTICE.style), "status")
    form.spare.add("hint")
    if aim is not None:
        small = _NARROW if layout.draw.w < form.px(110) else theme.PLAIN
        inspect = partial(shell.open, Inspector(aim.card))
        form.button("inspect", layout.draw, tr("Inspecionar"), inspect, small)
        form.button("cancel", layout.discard, tr("Cancelar"), screen.cancel, small)
        why_not = aim.why_not or (None if aim.play_on(None) else tr("Escolha um inimigo."))
        form.button(
            "play", layout.main, tr("Jogar"), partial(screen.play, None), theme.PRIMARY, why_not
        )
        return
    piles: dict[Pile, tuple[Rect, str]] = {
        "drawPile": (layout.draw, "draw"),
        "discardPile": (layout.discard, "discard"),
    }
    for pile, (rect, icon) in piles.items():
        name, count = tr(PileDialog.NAMES[pile]), len(combat[pile])
        look_at = partial(shell.open, PileDialog(shell, screen.table.facts, pile))
        form.button(pile, rect, f"{name} ({count})", look_at, Chip(shell.gallery, icon, str(count)))
        form.tip(pile, name, PileDialog.NOTES[pile])
    if screen.is_watching:
        form.button("skip", layout.main, tr("Pular"), screen.skip)
        return
    # It stands out once there is nothing left to play.
    button = theme.READY if screen.table.first_playable else theme.PRIMARY
    words = tr("Encerrar turno") if layout.main.w >= form.px(125) else tr_in("turn", "Encerrar")
    look, why_not = theme.ShortLabel(button, words), reason_of(combat["endTurn"])
    form.button(
        "main", layout.main, tr("Encerrar turno"), screen.end_turn, look, why_not, is_costly=True
    )
