import copy

import pytest

from game.cartas.backends.local import LocalBackend
from game.cartas.session.backend import OutageError
from game.cartas.session.run_facts import Facts, MixedFactsError
from game.cartas.session.session import Published, Refused, Session, Stalled
from game.engine.host.headless import MemoryStorage
from tests.cartas.engine.scenarios import V30, Loaded
from tools.cartas_bots import envelope


class Flaky(LocalBackend):
    """Loses the answers to so many commands, and gives these replies before the true facts."""

    def __init__(self):
        super().__init__(MemoryStorage(), Loaded(V30))
        self.losses, self.replies, self.ids = 0, [], []

    def submit(self, envelope):
        self.ids.append(envelope["commandId"])
        receipt = yield from super().submit(envelope)
        if self.losses:
            self.losses -= 1
            raise OutageError
        return receipt

    def facts(self):
        return self.replies.pop(0) if self.replies else (yield from super().facts())


def news_of(session):
    for _ in range(100):
        session.pump(1)
    return [session.news.popleft() for _ in range(len(session.news))]


def first_step(session):
    return next(n["option"] for n in session.facts.run["map"]["nodes"] if n["state"] == "next")


def reply_of(session):
    return copy.deepcopy(session.backend.gateway.facts(session.backend.journal.run))


@pytest.fixture
def session():
    session = Session(Flaky())
    session.start("7")
    news_of(session)
    return session


@pytest.mark.parametrize(
    ("part", "name"),
    [
        *(
            (part, name)
            for part in ("presentations", "evaluations", "modifierItems")
            for name in ("runId", "sequence", "step", "revision")
        ),
        ("evaluations", "combatId"),
        ("evaluations", "combatStep"),
    ],
)
def test_facts_of_another_run_sequence_revision_combat_or_step_are_refused(session, part, name):
    session.send(first_step(session))
    news_of(session)
    Facts(reply := reply_of(session))
    reply[part][name] = "other"
    with pytest.raises(MixedFactsError):
        Facts(reply)


def test_only_a_complete_and_current_set_is_published(session):
    old, shown = reply_of(session), session.facts
    session.send(first_step(session))
    new = reply_of(session)
    mixed, partial = new | {"presentations": old["presentations"]}, new | {"evaluations": None}
    session.backend.replies += [mixed, partial, old]
    while session.backend.replies:
        session.pump(1)
        assert session.facts is shown and not session.news
    (published,) = news_of(session)
    assert published.events[0]["type"] == "NodeEntered"
    assert session.facts.run == new["run"]


def test_a_command_whose_answer_is_lost_is_sent_again_and_counts_once(session):
    session.backend.losses = 6
    session.send(first_step(session))
    assert news_of(session) == [Stalled()] and session.facts.run["sequence"] == 0
    session.retry()
    (published,) = news_of(session)
    assert published.events and session.facts.run["sequence"] == 1
    assert len(session.backend.ids) == 7 and len(set(session.backend.ids)) == 1


def test_one_command_travels_at_a_time(session):
    assert [session.send(first_step(session)) for _ in range(2)] == [True, False]


def test_a_refusal_is_told_and_changes_nothing(session):
    shown = session.facts
    session.send({"type": "END_TURN", "payload": {}})
    (refused,) = news_of(session)
    assert isinstance(refused, Refused) and refused.text and session.facts is shown


@pytest.mark.parametrize("is_preview", [False, True])
def test_a_run_that_moved_on_elsewhere_is_read_again(session, is_preview):
    journal, previews, facts = session.backend.journal, [], session.facts
    journal.submit(envelope(journal.run, step := first_step(session)))
    if is_preview:
        ids = facts.inventory[0]["itemInstanceId"], facts.deck[0]["cardInstanceId"]
        session.preview("item", *ids, previews.append)
    else:
        session.send(step)
    published, refused = news_of(session)
    assert published == Published([]) and "outra janela" in refused.text
    assert session.facts.run["sequence"] == 1 and not previews
