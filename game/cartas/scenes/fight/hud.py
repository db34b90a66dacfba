"""The fight's energy, piles, buttons and hint."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.deck import PileWindow
from game.cartas.scenes.fight.badges import Orb
from game.cartas.scenes.kit import theme
from game.cartas.scenes.kit.form import Form
from game.cartas.scenes.kit.prose import Capsule
from game.cartas.scenes.kit.run_screen import Chip
from game.cartas.scenes.kit.window import reason_of

if TYPE_CHECKING:
    from game.cartas.scenes.fight.screen import FightScreen

_NARROW = theme.PLAIN._replace(label=theme.PLAIN.label._replace(size=13))


def build_hud(screen: "FightScreen", form: Form) -> None:
    shell, layout, combat, aim = screen.shell, screen.layout, screen.combat, screen.aim
    energy, most = combat["energy"], combat["maxEnergy"]
    orb = Orb(f"{energy}/{most}", energy == 0)
    form.label("energy", layout.energy, f"Energia {energy} de {most}", orb, "status")
    form.label("narration", Rect(0, 0, 1, 1), screen.narration, None, "status")
    hint = aim.hint if aim else f"{combat['name']} · Turno {combat['turn']}"
    form.label("hint", layout.hint, hint, Capsule(theme.NOTICE.style), "status")
    if aim is not None:
        small = _NARROW if layout.draw.w < form.px(110) else theme.PLAIN
        inspect = partial(shell.open, Inspector(shell, aim.card))
        form.button("inspect", layout.draw, "Inspecionar", inspect, small)
        form.button("cancel", layout.discard, "Cancelar", screen.cancel, small)
        why_not = aim.why_not or (None if aim.play_on(None) else "Escolha um inimigo.")
        form.button(
            "play", layout.main, "Jogar", partial(screen.play, None), theme.PRIMARY, why_not
        )
        return
    for pile, rect, icon in (
        ("drawPile", layout.draw, "draw"),
        ("discardPile", layout.discard, "discard"),
    ):
        name, count = PileWindow.NAMES[pile], len(combat[pile])
        look_at = partial(shell.open, PileWindow(screen.shown, pile))
        form.button(pile, rect, f"{name} ({count})", look_at, Chip(shell.gallery, icon, str(count)))
        form.tip(pile, name, PileWindow.NOTES[pile])
    if screen.is_watching:
        form.button("skip", layout.main, "Pular", screen.skip)
        return
    # It stands out once there is nothing left to play.
    can_play = any(card["legality"]["legal"] for card in screen.shown.hand)
    button = theme.READY if can_play else theme.PRIMARY
    words = "Encerrar turno" if layout.main.w >= form.px(125) else "Encerrar"
    look, why_not = theme.Worded(button, words), reason_of(combat["endTurn"])
    form.button(
        "main", layout.main, "Encerrar turno", screen.end_turn, look, why_not, is_costly=True
    )
