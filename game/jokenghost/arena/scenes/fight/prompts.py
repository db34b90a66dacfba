"""The line that says what a fight is waiting for, and the news from outside it."""

from game.engine.raster.color import Color
from game.jokenghost.arena.connection import Json
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.ruleset import seconds
from game.jokenghost.arena.scenes.fight.director import sign_name
from game.jokenghost.arena.scenes.fight.stage import Stage
from game.jokenghost.art.palette import ACCENT, DANGER, SPECTRAL, STONE, TEXT
from game.jokenghost.scenes.battle.narration import Entry

_NEWS = {
    "away": "{} caiu, e tem {wait} para voltar.",
    "back": "{} voltou.",
    "left": "{} saiu da partida.",
    "joined": "{} entrou na fila.",
}
_PHASES = {
    "intro": "Preparar!",
    "cards": "Escolhendo as cartas…",
    "weapons": "Escolhendo as armas…",
    "reveal": "",
    "over": "Fim do duelo.",
}


def prompt_for(match: Match, stage: Stage, kind: str, has_chosen: bool) -> tuple[str, Color]:
    """`kind` is what the player is asked to choose: "card", "weapon" or nothing."""
    fight = stage.fight
    # A choice can be made while the clock waits, so what helps with it still shows.
    if match.is_clock_stopped and (not kind or has_chosen):
        return "Pausa: esperando todos voltarem.", SPECTRAL
    if not kind:
        return _PHASES[fight["phase"]], TEXT
    you, me = fight["you"], stage.fighter(match.seat)
    if has_chosen:
        whom = "os outros" if len(stage.figures) > 2 else "o rival"
        return f"Feito! Esperando {whom}…", TEXT
    if match.is_clock_stopped and not (you["has_vision"] or me["hint"]):
        return "Relógio parado. Já pode escolher.", SPECTRAL
    if kind == "card":
        return "Jogue uma carta, ou passe.", ACCENT
    if you["seen"]:
        return f"Visão: o rival vai de {sign_name(you['seen'])}!", SPECTRAL
    if you["has_vision"]:
        return "Visão: espere o rival escolher.", SPECTRAL
    if you["timeouts"] + 1 >= match.ruleset.most_timeouts:
        return "Escolha, ou perde por ausência!", DANGER
    if me["length"] and me["length"] < fight["length"]:
        return "O rival tem Visão: seja rápido!", DANGER
    if me["hint"]:
        return f"Pista: {sign_name(me['hint'], True)}. Será?", ACCENT
    return "Escolha a sua arma!", ACCENT


def news_of(match: Match, event: Json) -> Entry | None:
    if event["type"] not in _NEWS or event["seat"] == match.seat:
        return None
    name, wait = match.name_of(event["seat"]), seconds(match.ruleset.return_ms)
    return Entry(_NEWS[event["type"]].format(name, wait=wait), STONE[6])
