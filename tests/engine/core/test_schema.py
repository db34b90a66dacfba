import doctest
from types import SimpleNamespace

import pytest
from jsonschema import Draft202012Validator

from game.engine.core import schema_builders
from game.engine.core.schema import Default, SchemaError
from game.engine.core.schema_builders import (
    boolean,
    either,
    fields,
    integer,
    key_of,
    list_of,
    mapping,
    number,
    one_of,
    optional,
    record,
    sequence,
    string,
    tagged,
)

PET = tagged("kind", {"cat": {"lives": integer(1, 9)}, "dog": {}}).shared_as("Pet")


@pytest.mark.parametrize(
    ("checked", "good", "bad"),
    [
        (integer(0, 9), 9, [10, -1, True, 1.5, "1", None]),
        (number(0, 2), 1.5, [2.5, True, "1"]),
        (boolean(), True, [1, "true"]),
        (string(2), "ab", ["abc", 1]),
        (one_of("a", "b"), "b", ["c", ["a"], {}]),
        (key_of({"a": 1}), "a", ["b", ["a"]]),
        (optional(boolean()), None, [0]),
        (sequence(boolean(), 1, 2), [True], [[], [True] * 3, [1], "a"]),
        (mapping(string(9), boolean()), {"a": True}, [{"a": 1}, []]),
        (record(SimpleNamespace, a=boolean()), {"a": True}, [{}, {"a": True, "b": True}, []]),
        (list_of(PET, 0, 2), [{"kind": "dog"}], [[{}], [{"kind": "cat"}], [{"kind": []}], [1]]),
        (either(lambda data: isinstance(data, dict), PET, boolean()), True, [{}, 1]),
    ],
)
def test_a_schema_and_its_json_schema_take_only_what_fits(checked, good, bad):
    editor = Draft202012Validator(checked.json_schema())
    assert checked.dump(checked.load(good)) == good
    assert editor.is_valid(good)
    for data in bad:
        assert not editor.is_valid(data)
        with pytest.raises(SchemaError):
            checked.load(data)


def test_every_fault_is_reported_with_its_path():
    home = fields(name=string(5), pets=list_of(PET, 0, 9))
    with pytest.raises(SchemaError) as caught:
        home.load({"pets": [{"kind": "dog", "wings": 2}, {"kind": "cat", "lives": 0}]})
    assert caught.value.faults == [
        ("name", "is required"),
        ("pets[0].wings", "is an unknown field; the fields are kind"),
        ("pets[1].lives", "must be a whole number from 1 to 9, not 0"),
    ]


def test_a_default_is_filled_in_unless_it_is_none():
    loaded = fields(a=Default(integer(0, 9), 0), b=Default(boolean())).load({})
    assert loaded == {"a": 0}


def test_a_rule_is_named_after_its_function():
    def _an_even_number(value):
        return value % 2 == 0

    with pytest.raises(SchemaError, match="must be an even number"):
        integer(0, 9).where(_an_even_number).load(1)


def test_the_docstrings_example_runs():
    assert doctest.testmod(schema_builders) == (0, 1)
