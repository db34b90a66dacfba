"""Events: a short scene, and one choice."""

from game.cartas.engine.content.outcomes import CARD_OUTCOMES
from game.cartas.engine.content.validation import is_met_in
from game.cartas.engine.errors import EngineError, Json, refusal, require
from game.cartas.engine.journey import fights, outcomes
from game.cartas.engine.state import RunDraft, RunReader


def open_event(draft: RunDraft) -> None:
    """Opens an event, preferring one that this run has not met."""
    met = draft.state.setdefault("metEvents", [])
    here = [name for name, event in draft.content.events.items() if is_met_in(event, draft.world)]
    choices = [name for name in here if name not in met] or here
    met.append(chosen := choices[draft.dice("events").below(len(choices))])
    draft.go_to("event", {"eventId": chosen, "result": None})


def event_of(reader: RunReader) -> Json:
    event: Json = reader.content.events[reader.place["eventId"]]
    return event


def _choice_and_risk(choice: Json) -> list[Json]:
    """The choice itself, and what may happen in its place."""
    return [choice, choice["risk"]] if "risk" in choice else [choice]


def payloads(reader: RunReader, choice: Json) -> list[dict[str, str]]:
    """One for each card of the deck if the choice needs a card, and otherwise one."""
    plain = {"choiceId": choice["choiceId"]}
    if not needs_card(choice):
        return [plain]
    return [{**plain, "cardInstanceId": each["cardInstanceId"]} for each in reader.state["deck"]]


def needs_card(choice: Json) -> bool:
    return any(
        each["type"] in CARD_OUTCOMES
        for way in _choice_and_risk(choice)
        for each in way["outcomes"]
    )


def check_choice(reader: RunReader, payload: Json) -> Json:
    """The player must be able to afford the risk as well."""
    require(reader.place["result"] is None, "ALREADY_CHOSEN.event")
    choices: list[Json] = event_of(reader)["choices"]
    for choice in choices:
        if choice["choiceId"] == payload["choiceId"]:
            require(needs_card(choice) or "cardInstanceId" not in payload, "CARD_NOT_NEEDED")
            for way in _choice_and_risk(choice):
                outcomes.check(reader, way["outcomes"], payload.get("cardInstanceId", ""))
            return choice
    raise refusal("UNKNOWN_CHOICE")


def choose(draft: RunDraft, payload: Json) -> None:
    choice = check_choice(draft, payload)
    is_unlucky = "risk" in choice and draft.dice("risks").chance(choice["risk"]["percent"])
    way = choice["risk"] if is_unlucky else choice
    draft.place["result"] = way["result"]
    draft.emit("EventResolved", choiceId=choice["choiceId"], unlucky=is_unlucky)
    outcomes.carry_out(draft, way["outcomes"], "Event", payload.get("cardInstanceId", ""))
    for outcome in way["outcomes"]:
        if outcome["type"] == "Fight":
            fights.begin(draft, "elite", outcome["encounterId"])


def check_leaving(reader: RunReader, payload: Json) -> None:
    if reader.state["phase"] != "event" or not event_of(reader).get("mandatory"):
        return
    for choice in event_of(reader)["choices"]:
        for each in payloads(reader, choice):
            try:
                check_choice(reader, each)
            except EngineError:
                continue
            raise refusal("MUST_CHOOSE")
