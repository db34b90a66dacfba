import json

import pytest

from game.engine.core.canonical_json import canonical, digest
from game.engine.core.records import MAX_SIZE, Flaw, RecordError, seal
from game.engine.core.save_migrations import RecordFormat

SEALED = seal("note", 1, {"coins": 3})


def test_canonical_json_is_sorted_compact_ascii():
    assert canonical({"b": [1, None], "a": "é"}) == '{"a":"\\u00e9","b":[1,null]}'


def test_the_digest_is_the_start_of_sha256():
    assert digest("abc") == "ba7816bf8f01cfea"


@pytest.mark.parametrize(
    "text", [SEALED, json.dumps(json.loads(SEALED), indent=4), SEALED.replace(":3}", ":3.0}")]
)
def test_a_record_opens_however_it_is_spelled(text):
    assert RecordFormat("note").unseal(text) == {"coins": 3}


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        pytest.param("", Flaw.DAMAGED, id="empty"),
        pytest.param(SEALED[:-5], Flaw.DAMAGED, id="cut"),
        pytest.param(SEALED.replace(":3}", ":4}"), Flaw.DAMAGED, id="changed digit"),
        pytest.param(SEALED.replace(":3}", ":1e999}"), Flaw.DAMAGED, id="infinite"),
        pytest.param(SEALED.replace(":3}", f":{'9' * 9000}}}"), Flaw.DAMAGED, id="long number"),
        pytest.param("[" * 100_000, Flaw.DAMAGED, id="deep"),
        pytest.param(seal("note", 0, {}), Flaw.DAMAGED, id="version 0"),
        pytest.param(seal("note", 2, {}), Flaw.NEWER, id="newer"),
        pytest.param(seal("score", 1, {}), Flaw.OTHER_KIND, id="other kind"),
        pytest.param("[]", Flaw.OTHER_KIND, id="other JSON"),
        pytest.param(SEALED + " " * MAX_SIZE, Flaw.TOO_BIG, id="too big"),
    ],
)
def test_a_bad_record_names_its_flaw(text, flaw):
    with pytest.raises(RecordError) as caught:
        RecordFormat("note").unseal(text)
    assert caught.value.flaw is flaw


def test_a_record_goes_through_every_later_migration_in_order():
    def add_gems(body):
        return body | {"gems": body["coins"] * 2}

    def drop_coins(body):
        return {"gems": body["gems"] + 1}

    note = RecordFormat("note", (add_gems, drop_coins))
    assert note.unseal(SEALED) == {"gems": 7}
    assert note.unseal(seal("note", 2, {"coins": 3, "gems": 0})) == {"gems": 1}
    assert note.unseal(note.seal({"gems": 5})) == {"gems": 5}
    with pytest.raises(RecordError, match="DAMAGED not a record of version 1"):
        note.unseal(seal("note", 1, []))
