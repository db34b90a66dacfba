"""The words that a card or a status uses, each with its explanation."""

from collections.abc import Iterator

from game.cartas.api_types.cards import Keyword
from game.cartas.api_types.combat import Status
from game.cartas.engine import labels
from game.cartas.engine.cards import effect_text
from game.cartas.engine.cards.amounts import Effect, effects_of, flattened
from game.cartas.engine.cards.composer import NO_CRITICAL, Card, compose, frozen_upgrade
from game.cartas.engine.content.revision import Content, look_of
from game.cartas.phrases import PHRASES, as_json
from game.cartas.phrases import sentences as joined
from game.engine.text.phrases import Phrase

_Explained = tuple[str, str]


def status_facts(content: Content, status_id: str, stacks: int) -> Status:
    status, (_, description) = content.statuses[status_id], _status(content, status_id, stacks)
    return {
        **look_of(status, status_id),
        "description": description,
        "descriptionPhrase": as_json(description) if isinstance(description, Phrase) else None,
        "statusId": status_id,
        "kind": status["kind"],
        "stacks": stacks,
        "companion": status.get("companion", False),
        "group": status.get("group"),
        "fillsAt": status.get("fillsAt"),
    }


def _status(content: Content, status_id: str, stacks: object = "X") -> _Explained:
    status = content.statuses[status_id]
    look = look_of(status, status_id)
    if look["description"] or "cardText" not in status:
        return look["name"], look["description"]
    return look["name"], PHRASES("package_text", text=status["cardText"], amount=stacks)


def _printed(card: Card) -> list[_Explained]:
    tags = [labels.TAGS[tag] for tag in card.tags if tag in labels.TAGS]
    return [*tags, *(labels.KEYWORDS[name] for name in card.keywords)]


def keywords_of(content: Content, card: Card) -> list[Keyword]:
    printed = _printed(card)
    explained: list[_Explained] = [labels.POWER] if card.type == "Power" else []
    explained += _mentioned(content, card.effects)
    # A face says that it has no criticals only if it also has an effect that needs one.
    if NO_CRITICAL in card.tags and all(e.when != "Critical" for e in card.all_effects()):
        explained.insert(0, printed.pop(printed.index(labels.TAGS[NO_CRITICAL])))
    return _keywords(printed, explained)


def keywords_in(content: Content, effects: list[Effect]) -> list[Keyword]:
    """For a relic or a potion."""
    return _keywords([], list(_mentioned(content, effects, is_on_face=False)))


def keywords_added(content: Content, upgrade_id: str) -> list[Keyword]:
    """For an item: the words that it brings to a card."""
    explained: list[_Explained] = []
    for patch in frozen_upgrade(content, upgrade_id)["patches"]:
        known = {"Tags": labels.TAGS, "Keywords": labels.KEYWORDS}.get(patch["patch"])
        if known:
            explained += [known[name] for name in patch["add"] + patch["remove"] if name in known]
        authored = [patch["effect"]] if "effect" in patch else patch.get("effects", [])
        explained += _mentioned(content, effects_of(authored, ""), is_on_face=False)
    return _keywords([], explained)


def _keywords(printed: list[_Explained], explained: list[_Explained]) -> list[Keyword]:
    return [
        {
            "name": name,
            "description": description,
            "descriptionPhrase": as_json(description) if isinstance(description, Phrase) else None,
            "onFace": (name, description) in printed,
        }
        for name, description in dict.fromkeys(printed + explained)
    ]


def _mentioned(
    content: Content, effects: list[Effect], within: str = "", is_on_face: bool = True
) -> Iterator[_Explained]:
    """`within` is the status whose triggers these are."""
    for effect, parent, _ in flattened(effects):
        if effect.type == "Block":
            yield labels.BLOCK
        elif effect.type == "Exhaust":
            yield labels.EXHAUSTING
        elif effect.type == "Draw" and content.pipeline.get("oneShufflePerTurn"):
            yield labels.DRAWING
        elif effect.type == "AddCard":
            yield _created(content, compose(content, effect.authored["cardId"]))
        names = effect.status_ids()
        if effect.type == "Shift":
            names = effect_text.group_of(content, names[0])
        elif effect.type == "Activate" and not effect.status_id:
            names += [name for name, each in content.statuses.items() if each.get("companion")]
        elif is_on_face and not within and effect_text.card_text(content, effect, parent):
            # The face already says what the status does, but not what its own words mean.
            status_id = names.pop(0)
            for trigger in content.statuses[status_id]["triggers"]:
                yield from _mentioned(content, effects_of(trigger["effects"], ""), status_id)
                names += [trigger["statusId"]] if "statusId" in trigger else []
        yield from (_status(content, name) for name in names if name != within)


def _created(content: Content, card: Card) -> _Explained:
    marks = [PHRASES("sentence", clause=name) for name, _ in _printed(card)]
    parts = [effect_text.summary(content, card.effects)] if card.effects else []
    return effect_text.name_of(card.definition), joined(parts + marks)
