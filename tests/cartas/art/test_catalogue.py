import json

import pytest

from game.cartas.art.catalogue import (
    FALLBACK,
    MAX_BYTES,
    CatalogueError,
    load_catalogue,
)
from game.cartas.art.entries import CREATURES, ICONS, PICTURES, Layer
from game.engine.assets import assets_folder

SHIPPED = load_catalogue()
MOON = {"version": 1, "cards": {"strike": {"layers": [{"mesh": "sun", "tint": "#C0D0FF"}]}}}


def art_ids_in(definitions):
    return {each["presentation"].get("artId", name) for name, each in definitions.items()}


def package(data, name="mod"):
    return name, {"art.json": data if isinstance(data, bytes) else json.dumps(data).encode()}


def loaded(data):
    return load_catalogue([package(data)])


def card(**fields):
    return {"version": 1, "cards": {"x": {"layers": ["sun"], **fields}}}


@pytest.mark.parametrize(
    ("files", "category", "least"),
    [
        ("cards/*", "cards", 150),
        ("card-modifier-items/*", "modifier_items", 30),
        ("enemies/*", "enemies", 45),
        ("statuses/*", "statuses", 10),
        ("upgrades/base", "upgrades", 4),
        ("relics/*", "relics", 40),
        ("potions/*", "potions", 12),
        ("events/*", "events", 24),
        ("heroes/*", "heroes", 3),
    ],
)
def test_all_shipped_content_has_art_of_its_own(files, category, least):
    paths = (assets_folder() / "cartas").glob(f"{files}.json")
    ids = {i for path in paths for i in art_ids_in(json.loads(path.read_bytes()))}
    assert len(ids) >= least
    assert {i for i in ids if not SHIPPED.has(category, i)} == set()
    assert len({SHIPPED.find(category, i).layers for i in ids}) == len(ids)


@pytest.mark.parametrize("category", [*PICTURES, *CREATURES, *ICONS])
def test_an_unknown_id_gets_the_fallback_of_its_category(category):
    assert SHIPPED.find(category, "nobody's") is SHIPPED.find(category, FALLBACK)
    assert SHIPPED.has(category, FALLBACK)


def test_a_content_folder_replaces_one_slot_and_keeps_the_rest():
    assert load_catalogue([("bare", {})]).ids("cards") == SHIPPED.ids("cards")
    catalogue = loaded(MOON)
    assert catalogue.find("cards", "strike").layers == (Layer("sun", tint=(192, 208, 255)),)
    assert catalogue.find("cards", "guard") == SHIPPED.find("cards", "guard")


def test_packages_combine_and_a_clash_names_both():
    star = {"version": 1, "cards": {"strike": {"layers": ["burst"]}, "new": {"layers": ["leaf"]}}}
    catalogue = load_catalogue([package(star, "first"), package(MOON, "second")])
    assert [catalogue.find("cards", i).layers[0].mesh for i in ("strike", "new")] == ["sun", "leaf"]
    assert catalogue.clashes == [("cards", "strike", "first", "second")]
    assert not SHIPPED.has("cards", "new")


def test_a_stage_takes_what_it_leaves_out_from_the_one_that_it_is_like():
    catalogue = loaded({"version": 1, "stages": {"swamp": {"like": "river", "water": "#405020"}}})
    swamp, river = (catalogue.landscape("stages", name) for name in ("swamp", "river"))
    assert swamp == river | {"like": "river", "water": "#405020"}
    assert catalogue.landscape("stages", "unknown")["floor"] == "flagstones"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_editors_save_it_reads_like_a_clean_one(encoding):
    saved = json.dumps(MOON, indent=2).replace("\n", "\r\n").encode(encoding)
    assert loaded(saved).find("cards", "strike") == loaded(MOON).find("cards", "strike")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"[" * 100_000, "nesting too deep"),
        (b" " * (MAX_BYTES + 1), "larger than"),
        (b'{"version": 1, "cards": {}, "cards": {}}', "cards: stands twice"),
        ([], "must be an object"),
        ({"version": 2}, "version: must be a whole number from 1 to 1"),
        ({"version": 1, "card": {}}, "card: is an unknown field"),
        (card(damage=9), "cards.x.damage: is an unknown field"),
        (card(layers=[]), "cards.x.layers: must be a list of 1 to 12"),
        (card(layers=["son"]), 'cards.x.layers[0]: names no model: "son"; did you mean sun'),
        (card(layers=["owl.fbx"]), "a file must be .glb, .gltf, .obj"),
        (card(layers=["owl.glb"]), "cards.x.layers[0]: 'owl.glb' is missing"),
        (card(layers=["../owl.glb"]), "outside the model's folder or package"),
        (card(image="x.png"), "cards.x: must have either layers or an image"),
        ({"version": 1, "cards": {"x": {"image": "x.jpg"}}}, "cards.x.image: must name a .png"),
        (
            {"version": 1, "stages": {"x": {"like": "sea"}}},
            "stages.x.like: must be one of clearing",
        ),
        ({"version": 1, "maps": {"x": {"woods": [{"mesh": "a.glb"}]}}}, "cannot be a file"),
        (card(layers=[{"mesh": "sun", "size": 0}]), "cards.x.layers[0].size: must be a number"),
        (card(layers=[{"mesh": "sun", "x": float("nan")}]), "layers[0].x: must be a number"),
        (card(layers=[{"mesh": "sun", "flip": "yes"}]), "flip: must be true or false"),
        (card(backdrop="blue"), "cards.x.backdrop: must be a colour"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_name_path_and_cause(data, cause):
    with pytest.raises(CatalogueError) as refusal:
        loaded(data)
    assert str(refusal.value).startswith("mod/art.json: ")
    assert cause in str(refusal.value)
