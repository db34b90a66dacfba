"""One address may be a classroom, and still may not guess recovery codes any faster."""

import pytest

from game.server.arena.accounts import rate_limits
from game.server.arena.accounts.identity import draw_code
from tests.server.arena.accounts.harness import AccountsHarness


@pytest.fixture
def school(database, clock):
    return AccountsHarness(database, clock, rate=50)


def test_only_profiles_that_are_made_count(database, clock, monkeypatch):
    monkeypatch.setattr(rate_limits, "NEW_PROFILES", (2, 24))
    school = AccountsHarness(database, clock, rate=50)
    school.join("Ana")
    for name in ("Ana", "admin", "?"):
        assert school.refusal(None, "create", name=name).code != "too_fast"
    school.join("Bia")
    assert school.refusal(None, "create", name="Caio").wait_ms == 24_000
    clock.advance(24_000)
    assert school.join("Caio")


def test_wrong_codes_lock_out_recovery_but_no_newcomer(school):
    code = school.ask(None, "create", name="Ana")["recovery_code"]
    for _ in range(3):
        school.ask(None, "recover", code=code)
    codes = [school.refusal(None, "recover", code=draw_code()).code for _ in range(41)]
    assert codes == ["bad_code"] * 40 + ["too_fast"]
    assert school.refusal(None, "recover", code=code).code == "too_fast"
    assert school.ask(None, "create", name="Bia", code=draw_code())["token"]
    school.clock.advance(20_000)
    assert school.ask(None, "recover", code=code)["profile"]["name"] == "Ana"


def test_a_taken_name_is_no_free_way_to_try_codes(school):
    code = school.ask(None, "create", name="Ana")["recovery_code"]
    assert school.ask(None, "create", name="Ana", code=code)["recovery_code"] == code
    for guess in (*(draw_code() for _ in range(4)), code):
        assert school.refusal(None, "create", name="Ana", code=guess).code == "name_taken"


def test_an_address_tries_no_more_codes_in_a_day_than_under_the_first_release():
    limits = rate_limits.NEW_PROFILES, rate_limits.WRONG_CODES, rate_limits.CODES_FOR_A_NAME
    assert sum(at_once + 86_400 / seconds for at_once, seconds in limits) <= 40 + 86_400 / 10
