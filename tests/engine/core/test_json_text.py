import json

import pytest

from game.engine.core.json_text import MAX_DEPTH, TooDeepError, parse_json


@pytest.mark.parametrize("opening", ["[", '{"a":', '[{"a\\"]]":', '["\\\\",'])
def test_deep_nesting_is_refused_before_it_is_parsed(opening):
    with pytest.raises(TooDeepError, match="more than 64 levels"):
        parse_json(opening * 5000)


@pytest.mark.parametrize(
    "text",
    [
        "[" * MAX_DEPTH + "]" * MAX_DEPTH,
        json.dumps([[], {}] * 500),
        json.dumps({"text": '[{"\\' * 500}),
        json.dumps("[" * 500),
    ],
)
def test_wide_json_and_brackets_in_texts_are_not_deep(text):
    assert parse_json(text) == json.loads(text)
