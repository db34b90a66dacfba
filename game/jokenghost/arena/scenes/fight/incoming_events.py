"""Passes a match's incoming events, notices and emotes to the fight on screen."""

from game.engine.text import msg, tr
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.cosmetics import EMOTES
from game.jokenghost.arena.rules.events import Event
from game.jokenghost.arena.rules.ruleset_types import seconds
from game.jokenghost.arena.scenes.fight.animator import EventAnimator
from game.jokenghost.arena.scenes.fight.field import FightField
from game.jokenghost.art.palette import STONE
from game.jokenghost.scenes.battle.narration import Entry

_SEAT_NOTICES = {
    "away": msg("{name} caiu, e tem {wait} para voltar."),
    "back": msg("{name} voltou."),
    "left": msg("{name} saiu da partida."),
    "joined": msg("{name} entrou na fila."),
}


def pass_events_to_field(
    client: Client, match: Match, field: FightField, animator: EventAnimator
) -> None:
    shown = field.fight["id"]
    field.fight = next((each for each in match.view["fights"] if each["id"] == shown), field.fight)
    while match.events:
        event = match.events.popleft()
        if event.get("fight") == shown:
            animator.add(event)
        elif entry := _seat_notice(match, event):
            animator.narrate(entry)
    while match.emotes:
        seat, emote = match.emotes.popleft()
        if emote in EMOTES and not client.is_muted(match.players[seat]["player"]):
            field.emote(seat, emote)
            said = f"{match.name_of(seat)}: “{tr(EMOTES[emote].name)}”"
            animator.narrate(Entry(said, is_aside=seat in field.actors), "blip")


def _seat_notice(match: Match, event: Event) -> Entry | None:
    if event["type"] not in ("away", "back", "left", "joined") or event["seat"] == match.seat:
        return None
    name, wait = match.name_of(event["seat"]), seconds(match.ruleset.return_ms)
    return Entry(tr(_SEAT_NOTICES[event["type"]], name=name, wait=wait), STONE[6])
