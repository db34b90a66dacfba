"""The line that says what a fight is waiting for."""

from game.engine.raster.color import Color
from game.engine.text import msg, tr
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.scenes.fight.animator import sign_name
from game.jokenghost.arena.scenes.fight.field import FightField
from game.jokenghost.art.palette import ACCENT, DANGER, SPECTRAL, TEXT

_PHASES = {
    "intro": msg("Preparar!"),
    "cards": msg("Escolhendo as cartas…"),
    "weapons": msg("Escolhendo as armas…"),
    "reveal": "",
    "over": msg("Fim do duelo."),
}


def prompt_for(match: Match, field: FightField, kind: str, has_chosen: bool) -> tuple[str, Color]:
    """`kind` is what the player is asked to choose: "card", "weapon" or nothing."""
    fight = field.fight
    # A choice can be made while the clock waits, so what helps with it still shows.
    if match.is_clock_stopped and not match.is_training and (not kind or has_chosen):
        return tr("Pausa: esperando todos voltarem."), SPECTRAL
    if not kind:
        return tr(_PHASES[fight["phase"]]), TEXT
    you, me = fight["you"], field.fighter(match.seat)
    assert you is not None
    if has_chosen:
        if len(field.actors) > 2:
            return tr("Feito! Esperando os outros…"), TEXT
        return tr("Feito! Esperando o rival…"), TEXT
    if match.is_clock_stopped and not (you["has_vision"] or me["hint"]):
        return tr("Relógio parado. Já pode escolher."), SPECTRAL
    if kind == "card":
        return tr("Jogue uma carta, ou passe."), ACCENT
    if you["seen"]:
        return tr("Visão: o rival vai de {weapon}!", weapon=sign_name(you["seen"])), SPECTRAL
    if you["has_vision"]:
        return tr("Visão: espere o rival escolher."), SPECTRAL
    if you["timeouts"] + 1 >= match.ruleset.most_timeouts:
        return tr("Escolha, ou perde por ausência!"), DANGER
    if me["length"] and me["length"] < fight["length"]:
        return tr("O rival tem Visão: seja rápido!"), DANGER
    if me["hint"]:
        return tr("Pista: {weapon}. Será?", weapon=sign_name(me["hint"], True)), ACCENT
    return tr("Escolha a sua arma!"), ACCENT
