"""Seeded damage. A file is either read, posed and drawn, or refused with a ModelError."""

import copy
import json
from random import Random

import pytest
from pygame import Rect

from game.engine.core.incremental_work import finished
from game.engine.raster.camera import Camera
from game.engine.raster.depth_drawing import drawn, facets_of
from game.engine.raster.model_files.errors import ModelError
from game.engine.raster.shading import UNLIT
from tests.engine.raster.model_files.samples import palette_png, read, textured

ROUNDS = 400
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    4,
    5,
    6,
    255,
    5121,
    5126,
    10**9,
    10**40,
    0.5,
    1e-300,
    1e11,
    float("nan"),
]
VALUES += [
    "",
    "VEC4",
    "STEP",
    "weights",
    "data:",
    "../x",
    [],
    [0],
    [0, 0],
    [0] * 3,
    [0] * 4,
    [[]],
    {},
]
WORDS = "v vt f usemtl mtllib newmtl map_Kd Kd Ke -o -s 0 1 -1 9 1e11 1e999 nan 1/ // 2/9 \\ # \n é"
OBJ = "mtllib m.mtl\nv 0 0 0 1 0 0\nv 2 1 0 1 1 0\nv 4 0 0 1 1 1\nv 2 3 1\n"
OBJ += "vt 0 1\nusemtl a\nf 1/1 2/1 3/1 -1/1\n"
MTL = "newmtl a\nKd 1 1 1\nKe 0 0 0.5\nmap_Kd -o 0.5 0.5 p.png\n"


def every_feature():
    writer = textured((0.2, 0.7), extensions={"KHR_texture_transform": {"offset": [0.5, 0]}})
    document = writer.document
    primitive = document["meshes"][0]["primitives"][0]
    primitive |= {"mode": 4, "indices": writer.accessor([(0,), (1,), (2,)], "B")}
    for name, code in (("COLOR_0", "f"), ("JOINTS_0", "B"), ("WEIGHTS_0", "f")):
        primitive["attributes"][name] = writer.accessor([(0, 1, 0, 1)] * 3, code)
    sparse = {
        "count": 1,
        "indices": {"bufferView": 3, "componentType": 5121},
        "values": {"bufferView": 0},
    }
    primitive["targets"] = [{"POSITION": writer.accessor([(0, 0, 1)] * 3, sparse=sparse)}]
    document["materials"][0] |= {
        "doubleSided": True,
        "emissiveFactor": [0, 1, 0],
        "alphaMode": "MASK",
    }
    document["nodes"][0] |= {"skin": 0, "weights": [0.5]}
    writer.add("nodes", rotation=[0, 0, 0, 1], scale=[1, 1, 1], children=[writer.add("nodes")])
    writer.add(
        "skins",
        joints=[1, 2],
        inverseBindMatrices=writer.accessor([(1, 0, 0, 0, 0) * 3 + (1,)] * 2),
    )
    writer.animation(
        "a", (0, 1), {(2, "rotation"): [(0, 0, 0, 1), (0, 1, 0, 0)], (0, "weights"): [(0,), (1,)]}
    )
    writer.animation("b", (0, 1), {(1, "scale"): [(1, 1, 1)] * 6}, "CUBICSPLINE")
    return writer


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def damaged_json(chance, text=every_feature().gltf()):  # noqa: B008
    document = json.loads(text)
    for _ in range(chance.randint(1, 2)):
        owner, key = chance.choice(list(slots(document)))
        owner[key] = copy.deepcopy(chance.choice(VALUES))
        if chance.random() < 0.15:
            del owner[key]
    return read(json.dumps(document), "m.gltf")


def damaged_bytes(chance, whole=every_feature().glb()):  # noqa: B008
    data = bytearray(whole)
    for _ in range(chance.randint(1, 4)):
        data[chance.choice([chance.randrange(24), *chance.sample(range(-600, 0), 5)])] = (
            chance.randrange(256)
        )
    return read(bytes(data[: chance.choice([None] * 9 + [chance.randrange(len(data))])]))


def damaged_obj(chance):
    texts = [text.replace("\n", " \n ").split(" ") for text in (OBJ, MTL)]
    for _ in range(chance.randint(1, 2)):
        words = chance.choice(texts)
        words[chance.randrange(len(words))] = chance.choice(["", *WORDS.split(" ")])
    return read(" ".join(texts[0]), "m.obj", m_mtl=" ".join(texts[1]), p_png=palette_png())


@pytest.mark.parametrize("damaged", [damaged_json, damaged_bytes, damaged_obj])
def test_a_damaged_file_is_drawn_or_refused(damaged):
    refused, camera = 0, Camera(0.2, 5, (8, 8))
    for seed in range(ROUNDS):
        try:
            model = damaged(Random(seed))
        except ModelError as error:
            assert error.file and error.cause, seed
            refused += 1
            continue
        for animation in (None, *model.animations):
            facets = finished(facets_of(finished(model.posed(animation, 0.4)), camera, UNLIT, 0.1))
            finished(drawn(facets, camera, Rect(0, 0, 16, 16), 1, (0, 0, 0)))
    assert ROUNDS / 10 < refused < ROUNDS * 9 / 10
