import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.requests import HTTPConnection

from game.server import rate_limiter
from game.server.http_problems import Problem
from game.server.json_limits import MAX_DEPTH, parse_json
from game.server.rate_limiter import RateLimiter, address_of


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_is_read_as_editors_save_it(encoding):
    assert parse_json('{\r\n"nome": "Ânima 👻"}\r\n'.encode(encoding)) == {"nome": "Ânima 👻"}


@pytest.mark.parametrize(
    "data",
    [b"", b"{", b'"\xe9"', b"NaN", b"[1e999]", b"9" * 5000, rb'"\u0000"', rb'{"\ud800": 1}'],
    ids=lambda data: repr(data[:12]),
)
def test_what_could_not_be_stored_or_sent_back_is_malformed(data):
    with pytest.raises(Problem) as refusal:
        parse_json(data)
    assert (refusal.value.status, refusal.value.code) == (400, "MALFORMED")


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_nesting_stops_at_its_limit(opening, closing):
    assert parse_json(f"{opening * MAX_DEPTH}1{closing * MAX_DEPTH}")
    for depth in (MAX_DEPTH + 1, 30_000):
        with pytest.raises(Problem, match="16 levels"):
            parse_json(f"{opening * depth}1{closing * depth}")


@given(st.text('[{"\\u0 \n<ã👻'))
def test_any_text_stays_text(text):
    assert parse_json(json.dumps([text])) == [text]


def test_a_burst_is_allowed_and_then_a_steady_pace(clock):
    limiter = RateLimiter(per_second=4, burst=3, clock=clock)
    assert [limiter.wait("ana") for _ in range(5)] == [0, 0, 0, 250, 250]
    assert limiter.wait("bia") == 0
    clock.advance(250)
    assert [limiter.wait("ana") for _ in range(2)] == [0, 250]
    clock.advance(3_600_000)
    assert [limiter.wait("ana") for _ in range(4)] == [0, 0, 0, 250]


def test_a_clock_set_back_locks_nobody_out(clock):
    limiter = RateLimiter(per_second=4, burst=3, clock=clock)
    limiter.wait("ana")
    clock.advance(-3_600_000)
    assert limiter.wait("ana") == 0


def test_the_limiter_forgets_the_longest_silent_first(clock, monkeypatch):
    monkeypatch.setattr(rate_limiter, "_MAX_KEYS", 2)
    limiter = RateLimiter(per_second=1, burst=1, clock=clock)
    for key in ("ana", "bia", "ana", "caio"):
        limiter.wait(key)
    assert (limiter.wait("ana"), limiter.wait("bia")) == (1000, 0)


@pytest.mark.parametrize(
    ("host", "counted"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("192.0.2.7:50123", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        ("[2001:db8:1:2::6]:50123", "2001:db8:1:2::/64"),
    ],
)
def test_one_subscriber_is_one_address(host, counted):
    assert address_of(HTTPConnection({"type": "http", "client": (host, 1)})) == counted
