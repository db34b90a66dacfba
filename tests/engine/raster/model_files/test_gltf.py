import struct
from io import BytesIO
from math import pi, sqrt

import pygame
import pytest

from game.engine.core.incremental_work import finished
from game.engine.raster.model_files.errors import MAX_FILE_BYTES, ModelError
from game.engine.raster.model_files.reading import read_model
from tests.engine.raster.model_files.samples import (
    BLUE,
    GREEN,
    RED,
    TRIANGLE,
    YELLOW,
    corners,
    palette_png,
    read,
    textured,
    triangles,
    with_primitive,
)

QUARTER_TURN = 0, 0, sqrt(0.5), sqrt(0.5)
SQUARE = (0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)


def test_the_three_containers_read_alike():
    writer, _ = with_primitive()
    beside = read(writer.gltf("my%20data.bin"), "m.gltf", **{"my data.bin": writer.binary})
    assert corners(read(writer)) == corners(read(writer.gltf(), "m.gltf")) == [[*TRIANGLE]]
    assert (corners(beside), beside.files) == ([[*TRIANGLE]], ("m.gltf", "my data.bin"))


@pytest.mark.parametrize(
    ("mode", "order"),
    [(5, [(0, 1, 2), (1, 3, 2)]), (6, [(1, 2, 0), (2, 3, 0)])],
    ids=["strip", "fan"],
)
def test_strips_and_fans_wind_as_the_specification_says(mode, order):
    model = read(with_primitive(SQUARE, mode=mode)[0])
    assert (model.triangles, corners(model)) == (2, [[SQUARE[i] for i in each] for each in order])


def test_an_interleaved_normalised_accessor_whose_last_gap_is_missing():
    writer, _ = with_primitive()
    rows = (-128, 0, 0), (127, 0, 0), (0, 127, 0)
    view = writer.view(b"".join(struct.pack("<4x3bx", *row) for row in rows)[:-1], byteStride=8)
    changes = {"bufferView": view, "byteOffset": 4, "componentType": 5120, "normalized": True}
    writer.document["accessors"][0] |= changes
    assert corners(read(writer)) == [[(-1, 0, 0), (1, 0, 0), (0, 1, 0)]]


@pytest.mark.parametrize(("has_base", "first"), [(True, (1, 0, 0)), (False, (0, 0, 0))])
def test_a_sparse_accessor(has_base, first):
    writer, _ = with_primitive()
    accessor = writer.document["accessors"][0]
    indices = {"bufferView": writer.view(bytes([2])), "componentType": 5121}
    values = {"bufferView": writer.view(struct.pack("<3f", 7, 8, 9))}
    accessor["sparse"] = {"count": 1, "indices": indices, "values": values}
    if not has_base:
        del accessor["bufferView"]
    assert corners(read(writer)) == [[(0, 0, 0), first, (7, 8, 9)]]


def test_a_child_is_scaled_rotated_and_moved_and_a_mirror_keeps_its_front():
    writer, _ = with_primitive()
    writer.document["nodes"][0] |= {"scale": (-2, 1, 1), "rotation": QUARTER_TURN}
    writer.add("nodes", children=[0], matrix=(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 10, 0, 0, 1))
    assert corners(read(writer)) == [[(9, 0, 0), (10, -2, 0), (10, 0, 0)]]


def test_only_the_opening_scene_is_shown_and_each_instance_counts():
    writer, _ = with_primitive()
    for _ in range(2):
        writer.add("nodes", mesh=0)
    writer.document |= {"scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1, 2]}]}
    assert read(writer).triangles == 2


def test_a_colour_is_factor_times_vertex_colour_in_linear_light():
    writer, primitive = with_primitive(material=0)
    primitive["attributes"]["COLOR_0"] = writer.accessor(
        [(255, 255, 0, 255)] * 3, "B", normalized=True
    )
    surface = {"baseColorFactor": (1, 0.5, 1, 1)}
    writer.add(
        "materials", pbrMetallicRoughness=surface, emissiveFactor=(0, 0, 1), doubleSided=True
    )
    assert [each[1:] for each in triangles(read(writer))] == [((255, 188, 0), BLUE)] * 2


@pytest.mark.parametrize(
    ("uv", "change", "color"),
    [
        ((0.2, 0.2), {}, RED),
        ((1.7, -0.3), {}, YELLOW),
        ((0.2, 0.2), {"offset": (0.5, 0)}, GREEN),
        ((0.2, 0.2), {"scale": (1, 3)}, BLUE),
        ((0.2, 0.2), {"rotation": pi / 2}, BLUE),
    ],
)
def test_a_palette_texture_gives_a_face_its_colour(uv, change, color):
    writer = textured(uv, extensions={"KHR_texture_transform": change})
    assert triangles(read(writer))[0][1] == color


def test_a_face_that_its_mask_hides_is_left_out():
    writer, primitive = with_primitive(material=0)
    writer.add(
        "materials", alphaMode="MASK", pbrMetallicRoughness={"baseColorFactor": (1, 1, 1, 0.4)}
    )
    writer.document["meshes"][0]["primitives"].append({"attributes": primitive["attributes"]})
    assert len(triangles(read(writer))) == 1


@pytest.mark.parametrize(
    ("interpolation", "values", "x"),
    [("LINEAR", (0, 8), 2), ("STEP", (0, 8), 0), ("CUBICSPLINE", (0, 0, 4, 0, 8, 0), 2.375)],
)
def test_an_animation_a_quarter_of_the_way_through(interpolation, values, x):
    writer, _ = with_primitive()
    writer.animation(
        "walk", (1, 3), {(0, "translation"): [(v, 0, 0) for v in values]}, interpolation
    )
    model = read(writer)
    assert [corners(model, "walk", share)[0][0][0] for share in (0, 0.25, 1)] == [0, x, 8]


def test_a_rotation_goes_the_short_way():
    writer, _ = with_primitive()
    writer.animation("", (0, 1), {(0, "rotation"): [(0, 0, 0, 1), [-v for v in QUARTER_TURN]]})
    assert corners(read(writer), "animation 0", 1 / 3)[0][1] == (0.866, 0.5, 0)


def test_a_skin_follows_its_joints_and_not_its_own_node():
    writer, primitive = with_primitive()
    primitive["attributes"]["JOINTS_0"] = writer.accessor([(0, 1, 0, 0)] * 3, "B")
    primitive["attributes"]["WEIGHTS_0"] = writer.accessor(
        [(1, 0, 0, 0), (0, 1, 0, 0), (0.5, 0.5, 0, 0)]
    )
    joints = [writer.add("nodes"), writer.add("nodes", translation=(3, 0, 0))]
    inverses = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, 0, 1) for x in (0, -3)]
    writer.add("skins", joints=joints, inverseBindMatrices=writer.accessor(inverses))
    writer.document["nodes"][0] |= {"skin": 0, "translation": (50, 0, 0)}
    writer.animation("lift", (0, 1), {(joints[1], "translation"): [(3, 0, 0), (3, 0, 4)]})
    assert corners(read(writer)) == [[*TRIANGLE]]
    assert corners(read(writer), "lift", 1) == [[(0, 0, 0), (1, 0, 4), (0, 1, 2)]]


def test_shape_keys():
    writer, primitive = with_primitive()
    primitive["targets"] = [{"POSITION": writer.accessor([(0, 0, 2)] * 3)}]
    writer.document["meshes"][0]["weights"] = [0.5]
    writer.animation("puff", (0, 1), {(0, "weights"): [(0,), (1,)]})
    assert [corners(read(writer), *at)[0][0][2] for at in ((), ("puff", 1))] == [1, 2]


def changed(path, value):
    writer = textured((0, 0))
    *way, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    owner = writer.document
    for key in way:
        owner = owner[key]
    owner[last] = value
    return writer.glb()


def test_a_jpeg_texture_is_read_only_where_it_is_asked_for():
    (image := pygame.Surface((20, 9))).fill((250, 120, 20))
    pygame.image.save(image, jpeg := BytesIO(), "jpg")
    files = {"m.glb": with_image(jpeg.getvalue())}
    model = finished(read_model(files, "m.glb", takes_jpeg=True))
    assert triangles(model)[0][1] == pytest.approx((250, 120, 20), abs=3)
    with pytest.raises(ModelError, match="cannot read in a browser; save it as PNG"):
        finished(read_model(files, "m.glb"))


def with_image(data):
    writer = textured((0, 0))
    writer.document["images"][0]["bufferView"] = writer.view(data)
    return writer.glb()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            lambda: changed("extensionsRequired", ["KHR_draco_mesh_compression"]),
            "Draco compression",
        ),
        (lambda: changed("extensionsRequired", ["ACME_fur"]), "ACME_fur is not supported"),
        (lambda: changed("textures.0", {"extensions": {"EXT_texture_webp": {}}}), "a WebP texture"),
        (lambda: changed("asset.version", "1.0"), "asset.version: glTF 1.0 is not supported"),
        (lambda: changed("nodes.0.mesh", 3), "nodes[0].mesh: there is no meshes[3]"),
        (lambda: changed("nodes.0.children", [0]), "nodes[0]: is in a loop"),
        (lambda: changed("nodes.0.scale", [1, 1]), "nodes[0].scale: must be 3 numbers"),
        (
            lambda: changed("accessors.0.count", 6),
            "accessors[0]: ends at byte 72, but bufferViews[0]",
        ),
        (lambda: changed("accessors.0.count", 3 * 10**9), "more than 100,000 triangles"),
        (lambda: changed("accessors.1.count", 10**9), "more than 8,000,000 numbers"),
        (lambda: changed("nodes", [{}] * 10_001), "nodes: more than 10,000"),
        (lambda: changed("images.0.uri", "https://example.invalid/p.png"), "images[0].uri: 'https"),
        (lambda: changed("images.0.uri", "a/%2E%2E/%2E%2E/p.png"), "is outside the model's folder"),
        (lambda: with_image(palette_png()[:40]), "images[0]: the picture is damaged"),
        (lambda: with_image(palette_png()[:16] + struct.pack(">II", 5000, 9)), "5000×9 pixels"),
        (lambda: with_primitive([(0, 0, float("nan"))] * 3)[0].glb(), "not a number"),
        (lambda: with_primitive(mode=1)[0].glb(), "has no faces"),
        (lambda: textured((0, 0)).glb()[:-9], "cut short"),
        (lambda: b"PK\3\4", "not a GLB file"),
        (lambda: b'{"asset":\n}', "not valid JSON: Expecting value: line 2"),
        (lambda: bytes(MAX_FILE_BYTES + 1), "may not pass 32 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_gets_its_name_place_and_cause(data, message):
    with pytest.raises(ModelError) as refusal:
        read(data())
    assert str(refusal.value).startswith("m.glb: ")
    assert message in str(refusal.value)
