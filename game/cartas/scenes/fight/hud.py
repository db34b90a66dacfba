"""The fight's widgets. Fighters and cards have no look here, since the screen draws them."""

from functools import partial
from typing import Protocol

from pygame import Rect

from game.cartas.api_types.combat import Pile
from game.cartas.scenes.banner import Banner
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.dialogs.deck import PileDialog
from game.cartas.scenes.fight import descriptions
from game.cartas.scenes.fight.badges import Orb
from game.cartas.scenes.fight.director import Director
from game.cartas.scenes.fight.fight_facts import FightFacts
from game.cartas.scenes.fight.fighter_dialog import FighterDialog, fighter_tip
from game.cartas.scenes.fight.hand import Hand
from game.cartas.scenes.fight.lineup import Lineup
from game.cartas.scenes.fight.targeting import Aim
from game.cartas.scenes.fight.tutorial import HintLook, Tutorial
from game.cartas.scenes.header import Chip
from game.cartas.scenes.shell import CartasShell, reason_of
from game.engine.text import msg, tr, tr_in
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.rich_text import Capsule

_VERBS = {"Discard": msg("Descartar"), "Exhaust": msg("Esgotar")}
_PILES: dict[Pile, str] = {"drawPile": "draw", "discardPile": "discard", "exhaustPile": "exhaust"}
_NARROW = theme.PLAIN._replace(label=theme.PLAIN.label._replace(size=14))


class Fight(Protocol):
    """What the widgets show of the fight's screen, and what they can ask of it."""

    shell: CartasShell
    shown_facts: FightFacts
    lineup: Lineup
    director: Director
    tutorial: Tutorial | None
    hand: Hand
    aim: Aim | None
    narration: str

    @property
    def is_watching(self) -> bool: ...

    def choose(self, key: str) -> None: ...

    def play(self, target: str | None) -> None: ...

    def cancel(self) -> None: ...

    def skip(self) -> None: ...

    def end_turn(self) -> None: ...

    def choose_from_pile(self) -> None: ...


def build_fighters(screen: Fight, form: CardForm) -> None:
    fighters = screen.lineup.fighters
    # The facts may be ahead of a summon on the stage, or behind it.
    for actor in (actor for actor in screen.shown_facts.living if actor["actorId"] in fighters):
        key, name, lines = actor["actorId"], actor["name"], descriptions.details(actor)
        words = [f"{name}:", *lines]
        press = partial(screen.shell.open, FighterDialog(actor))
        if screen.aim is not None:
            press = partial(screen.play, key)
            if impact := screen.aim.impacts(key).get(key):
                words.append(descriptions.describe_impact(*impact))
        form.button(key, fighters[key].box, " ".join(words), press, None)
        form.tips[key] = partial(fighter_tip, actor), None


def build_hand(screen: Fight, form: CardForm, read: str | None, is_by_keys: bool) -> Rect:
    """`read` is the card under the pointer or the focus. Returns the lifted card's place."""
    shown_facts, layout, chosen = (
        screen.shown_facts,
        screen.lineup.layout,
        screen.aim and screen.aim.key,
    )
    cards, raised = [] if screen.is_watching else shown_facts.held, layout.hand
    places = zip(cards, screen.hand.hold(cards), strict=True)
    # The chosen card lies over its neighbours, so it comes last.
    for (key, face, _), seat in sorted(places, key=lambda place: place[0].key == chosen):
        box, lifted, card = seat.box, layout.lifted(seat), shown_facts.evaluations[key]
        if key == chosen or (key == read and is_by_keys and not chosen):
            box = raised = lifted
        elif key == read and not chosen and not layout.is_upright:
            box = Rect(box.x, lifted.y, box.w, box.bottom - lifted.y)
        reason = None if key in shown_facts.picks else card["legality"]["reason"]
        words = " ".join(filter(None, (face.spoken, reason)))
        form.button(key, box, words, partial(screen.choose, key), None, is_chosen=key == chosen)
        form.widgets[-1] = form.widgets[-1]._replace(drags=True)
        form.explain(key, card["presentation"], lifted)
    form.first = "skip" if screen.is_watching else shown_facts.first_playable or "main"
    return raised


def build_hud(screen: Fight, form: CardForm) -> None:
    shell, layout, combat, aim = (
        screen.shell,
        screen.lineup.layout,
        screen.shown_facts.combat,
        screen.aim,
    )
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
    if aim is not None:
        _aiming_buttons(screen, form, aim)
        return
    for (pile, icon), rect in zip(
        _PILES.items(), layout.piles(bool(combat["exhaustPile"])), strict=False
    ):
        name, count = tr(PileDialog.NAMES[pile]), len(combat[pile])
        look_at = partial(shell.open, PileDialog(shell, screen.shown_facts.facts, pile))
        form.button(pile, rect, f"{name} ({count})", look_at, Chip(shell.gallery, icon, str(count)))
        form.tip(pile, name, tr(PileDialog.NOTES[pile]))
    if screen.is_watching:
        form.button("skip", layout.main, tr("Pular"), screen.skip)
        return
    if screen.shown_facts.choice is not None and not screen.shown_facts.picks:
        form.button("main", layout.main, tr("Escolher"), screen.choose_from_pile, theme.PRIMARY)
        return
    # It stands out once there is nothing left to play.
    button = theme.READY if screen.shown_facts.first_playable else theme.PRIMARY
    words = tr("Encerrar turno") if layout.main.w >= form.px(125) else tr_in("turn", "Encerrar")
    look, why_not = theme.ShortLabel(button, words), reason_of(combat["endTurn"])
    form.button(
        "main", layout.main, tr("Encerrar turno"), screen.end_turn, look, why_not, is_costly=True
    )


def _aiming_buttons(screen: Fight, form: CardForm, aim: Aim) -> None:
    layout, choice = screen.lineup.layout, screen.shown_facts.choice
    small = _NARROW if layout.draw.w < form.px(110) else theme.PLAIN
    form.button("cancel", layout.discard, tr("Cancelar"), screen.cancel, small)
    if aim.card is None:
        return
    inspect = partial(screen.shell.open, Inspector(aim.card))
    form.button("inspect", layout.draw, tr("Inspecionar"), inspect, small)
    why_not = aim.why_not or (None if aim.play_on(None) else tr("Escolha um inimigo."))
    verb = tr(_VERBS[choice["action"]]) if choice and aim.prompt else tr("Jogar")
    form.button("play", layout.main, verb, partial(screen.play, None), theme.PRIMARY, why_not)


def build_hint(screen: Fight, form: CardForm) -> str | None:
    """The line that says what to do. Returns the key of the widget that a lesson is about."""
    shown_facts, layout, aim = screen.shown_facts, screen.lineup.layout, screen.aim
    if boss := screen.director.entering_boss:
        band = Rect(
            0,
            layout.hand.y,
            form.viewport.width,
            min(form.px(140), layout.main.y - layout.hand.y - form.gap),
        )
        if not layout.is_upright:
            band = form.centred(form.viewport.width, 140, layout.hand)
        banner = Banner(boss.actor["name"], boss.actor["description"], 0x8C1C48)
        form.label("banner", band, f"{banner.title}. {banner.words}", banner, "status")
    words, color = (
        tr(
            "{name} · Turno {turn}",
            name=shown_facts.combat["name"],
            turn=shown_facts.combat["turn"],
        ),
        theme.BRIGHT,
    )
    if aim is not None:
        words = aim.hint
    elif screen.is_watching:
        pass
    elif shown_facts.choice is not None:
        words, color = shown_facts.choice["prompt"], theme.GOLD
    elif screen.tutorial is not None and (lesson := screen.tutorial.hint(shown_facts)):
        form.label("hint", layout.hint, tr(lesson.text), None, "status")
        form.button(
            "understood",
            layout.hint,
            tr("Entendi"),
            screen.tutorial.dismiss,
            HintLook(tr(lesson.text)),
        )
        return lesson.key
    elif not shown_facts.first_playable:
        words = tr("Nada mais a jogar: encerre o turno.")
    form.label(
        "hint", layout.hint, words, Capsule(theme.NOTICE.style._replace(color=color)), "status"
    )
    form.hideable.add("hint")
    return None
