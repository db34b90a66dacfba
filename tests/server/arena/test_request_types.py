"""The server answers exactly the requests that the client can build, and checks their fields."""

import pytest

from game.jokenghost.arena.rules import account_requests, requests
from game.server.arena import request_handlers
from game.server.arena.accounts import request_handlers as account_handlers
from game.server.arena.field_checks import BadFieldError, FieldChecker


def names_in(module):
    return {each.name for each in vars(module).values() if isinstance(each, requests.RequestType)}


def test_every_request_has_a_handler():
    assert names_in(requests) == request_handlers.HANDLERS.keys()
    assert names_in(account_requests) == {*account_handlers.HANDLERS, "daily_submit"}


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({}, "match"),
        ({"match": "7"}, "match"),
        ({"match": True}, "match"),
        ({"match": -1}, "match"),
        ({"match": 7, "start": 2**31}, "start"),
    ],
)
def test_a_bad_field_is_named(fields, fault):
    with pytest.raises(BadFieldError) as error:
        request_handlers.HANDLERS["replay"].checker.check(fields)
    assert error.value.field == fault


def test_the_protocol_ignores_unknown_fields_and_takes_null_for_an_optional_one():
    fields = {"match": 7, "start": None, "from_a_later_client": []}
    assert request_handlers.HANDLERS["replay"].checker.check(fields) == fields


def test_a_narrower_type_for_a_misspelt_field_stops_the_server_from_starting():
    with pytest.raises(TypeError, match="cdoe"):
        FieldChecker(account_requests.CreateFields, "forbid", cdoe=str)
