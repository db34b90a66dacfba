import json

import pytest

from game.cartas.art.catalogue import (
    CATEGORIES,
    FALLBACK,
    MAX_BYTES,
    CatalogueError,
    Layer,
    load_catalogue,
)
from game.engine.host.assets import assets_folder

SHIPPED = load_catalogue()
MOON = {"version": 1, "cards": {"strike": {"layers": [{"mesh": "sun", "tint": "#C0D0FF"}]}}}


def art_ids_in(data):
    if isinstance(data, dict):
        yield from ([data["artId"]] if "artId" in data else [])
        data = list(data.values())
    if isinstance(data, list):
        for value in data:
            yield from art_ids_in(value)


def loaded(folder, data):
    (folder / "art.json").write_bytes(
        data if isinstance(data, bytes) else json.dumps(data).encode()
    )
    return load_catalogue(folder)


def card(**fields):
    return {"version": 1, "cards": {"x": {"layers": ["sun"], **fields}}}


@pytest.mark.parametrize(
    ("files", "category", "least"),
    [
        ("cards/*", "cards", 30),
        ("card-modifier-items/*", "modifier_items", 11),
        ("enemies/*", "enemies", 12),
        ("statuses/*", "statuses", 10),
        ("upgrades/base", "upgrades", 4),
    ],
)
def test_all_shipped_content_has_art_of_its_own(files, category, least):
    paths = (assets_folder() / "cartas").glob(f"{files}.json")
    ids = {i for path in paths for i in art_ids_in(json.loads(path.read_bytes()))}
    assert len(ids) >= least
    assert {i for i in ids if (category, i) not in SHIPPED.entries} == set()
    assert len({SHIPPED.find(category, i).layers for i in ids}) == len(ids)


@pytest.mark.parametrize("category", CATEGORIES)
def test_an_unknown_id_gets_the_fallback_of_its_category(category):
    assert SHIPPED.find(category, "nobody's") is SHIPPED.entries[category, FALLBACK]


def test_a_content_folder_replaces_one_slot_and_keeps_the_rest(tmp_path):
    assert load_catalogue(tmp_path) == SHIPPED
    catalogue = loaded(tmp_path, MOON)
    assert catalogue.find("cards", "strike").layers == (Layer("sun", tint=(192, 208, 255)),)
    assert catalogue.find("cards", "guard") == SHIPPED.find("cards", "guard")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_editors_save_it_reads_like_a_clean_one(tmp_path, encoding):
    saved = json.dumps(MOON, indent=2).replace("\n", "\r\n").encode(encoding)
    assert loaded(tmp_path, saved) == loaded(tmp_path, MOON)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not valid JSON"),
        (b"[" * 100_000, "nested more than 64 levels deep"),
        (b" " * (MAX_BYTES + 1), "larger than"),
        (b'{"version": 1, "cards": {}, "cards": {}}', "'cards' is written twice"),
        ([], "top level: must be an object"),
        ({"version": 2}, "version: must be the number 1"),
        ({"version": 1, "card": {}}, "unknown key 'card'"),
        (card(damage=9), "cards.x: unknown key 'damage'"),
        (card(layers=[]), "cards.x.layers: must be a list of 1 to 12"),
        (card(layers=["son"]), "cards.x.layers[0].mesh: no model 'son'"),
        (card(layers=[{"mesh": "sun", "size": 0}]), "cards.x.layers[0].size: must be a number"),
        (card(layers=[{"mesh": "sun", "x": float("nan")}]), "layers[0].x: must be a number"),
        (card(layers=[{"mesh": "sun", "flip": "yes"}]), "flip: must be true or false"),
        (card(backdrop="blue"), "cards.x.backdrop: must be a colour"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_name_path_and_cause(tmp_path, data, cause):
    with pytest.raises(CatalogueError) as refusal:
        loaded(tmp_path, data)
    assert str(refusal.value).startswith(str(tmp_path / "art.json"))
    assert cause in str(refusal.value)
