from math import cos, sin, tau
from unicodedata import normalize

import pytest

from game.engine.core.incremental_work import finished
from game.engine.raster.model_files.errors import MAX_TRIANGLES, ModelError
from game.engine.raster.model_files.reading import read_model
from game.engine.raster.polygons import signed_area
from tests.engine.raster.model_files import samples
from tests.engine.raster.model_files.samples import BLUE, GREEN, RED, YELLOW, corners, triangles

POINTS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
CLEAN = f"# a triangle\nmtllib m.mtl\no One\n{POINTS}vt 0.25 0.75\nusemtl skin\nf 1/1 2/1 3/1\n"
MTL = "newmtl skin\nKd 1 0.5 0\n"


def read(text, mtl=MTL, **others):
    return samples.read(text, "m.obj", m_mtl=mtl, **others)


def polygon(outline):
    face = " ".join(str(i + 1) for i in range(len(outline)))
    return "".join(f"v {x} {y} 0\n" for x, y in outline) + f"f {face}"


def test_a_face_takes_its_material_and_is_seen_from_both_sides():
    model = read(CLEAN)
    assert (model.triangles, model.materials, model.files) == (1, 1, ("m.obj", "m.mtl"))
    assert corners(model) == [[*samples.TRIANGLE], [*reversed(samples.TRIANGLE)]]
    assert triangles(model)[0][1] == (255, 128, 0)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r").strip(),
        CLEAN.replace(" ", "\t  ").replace("\n", " \n\n  "),
        CLEAN.replace("f 1/1 2/1", "f -3/-1/1 \\\n -2/-1/1").replace("3/1\n", "3/1 # end\n"),
        CLEAN.replace("v 1 0 0", "v +1.0e0 -0 .0 1").replace("o One", "g a b\ns off\nl 1 2"),
        CLEAN.replace("One", "Tamanduá").encode("cp1252"),
        CLEAN.replace("m.mtl", ".\\m.mtl"),
    ],
)
def test_a_file_as_programs_save_it_reads_like_a_clean_one(saved):
    assert triangles(read(saved)) == triangles(read(CLEAN))


def test_names_match_whether_or_not_their_accents_are_stored_apart():
    text = CLEAN.replace("skin", "maçã").replace("m.mtl", "pião.mtl")
    mtl = MTL.replace("skin", "maçã").encode()
    for in_text, on_disk in (("NFD", "NFC"), ("NFC", "NFD")):
        files = {"m.obj": normalize(in_text, text).encode(), normalize(on_disk, "pião.mtl"): mtl}
        assert triangles(finished(read_model(files, "m.obj"))) == triangles(read(CLEAN))


@pytest.mark.parametrize("name", ["skin", "m.mtl"])
def test_a_name_that_is_lost_to_its_encoding_says_so(name):
    with pytest.raises(ModelError, match="save the file as UTF-8"):
        read(CLEAN.replace(name, f"ç{name}").encode("cp1252"), MTL.replace("skin", "çskin"))


def test_negative_indices_count_back_from_where_the_face_stands():
    text = POINTS + "f -3 -2 -1\n" + POINTS.replace("0\n", "5\n") + "f -3 -2 -1\n"
    assert [each[0][2] for each in corners(read(text))[:2]] == [0, 5]


@pytest.mark.parametrize(
    "outline",
    [
        [(0, 0), (2, 1), (4, 0), (2, 3)],
        [(0, 0), (1, 0), (2, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)],
        [(0, 0), (4, 0), (4, 4), (0, 4), (0, 0), (1, 1), (1, 3), (3, 3), (3, 1), (1, 1)],
        [((2 + i % 2) * cos(tau * i / 400), (2 + i % 2) * sin(tau * i / 400)) for i in range(400)],
    ],
    ids=["dart", "comb", "hole", "gear"],
)
@pytest.mark.parametrize("way", [1, -1])
def test_a_concave_polygon_is_covered_exactly(outline, way):
    model = read(polygon(outline[::way]))
    fronts = triangles(model)[: model.triangles]
    areas = [way * signed_area([point[:2] for point in each]) for each, _, _ in fronts]
    assert len(areas) == len(outline) - 2
    assert min(areas) >= 0
    assert sum(areas) == pytest.approx(signed_area(outline))


@pytest.mark.parametrize(
    ("statement", "color"),
    [
        ("map_Kd p.png", RED),
        ("Kd 0 0 0\nmap_Kd -o 0.5 0 0 -bm 1 p.png", GREEN),
        ("map_Kd -s 1 0.5 p.png", BLUE),
        ("map_Kd -clamp on -o 7 -7 p.png", YELLOW),
        ("map_Kd C:\\Users\\Ana\\p.png", RED),
        ("Kd 0.5\nmap_Kd p.png", (128, 0, 0)),
    ],
)
def test_a_palette_texture_gives_a_face_its_colour(statement, color):
    model = read(CLEAN, f"newmtl skin\n{statement}", p_png=samples.palette_png())
    assert triangles(model)[0][1] == color


def test_blender_s_colours_are_linear_and_ke_glows():
    ((_, color, glow), _) = triangles(read(CLEAN, f"# Blender 4.2 MTL File\n{MTL}Ke 0 0 1"))
    assert (color, glow) == ((255, 188, 0), BLUE)


@pytest.mark.parametrize("colour", ["0 0.4 1", "0 102 255"])
def test_vertex_colours(colour):
    assert triangles(read(POINTS.replace("\n", f" {colour}\n") + "f 1 2 3"))[0][1] == (0, 102, 255)


@pytest.mark.parametrize(
    ("text", "mtl", "message"),
    [
        ("", MTL, "m.obj: the file is empty"),
        (POINTS, MTL, "m.obj: has no faces"),
        (POINTS + "f 1 2 4", MTL, "m.obj: line 4: there is no vertex 4: the file has 3"),
        (POINTS + "f 0 1 2", MTL, "line 4: there is no vertex 0"),
        (POINTS + "f 1/2 2/2 3/2", MTL, "line 4: there is no 'vt' 2"),
        (POINTS + "f 1 2", MTL, "line 4: a face needs 3 corners"),
        ("v 0,5 1 2", MTL, "line 1: '0,5' is not a number; write decimals with a point"),
        ("v nan 1 2", MTL, "line 1: 'nan' is not a number"),
        ("v 1 2", MTL, "line 1: 'v' needs 3 numbers, and has 2"),
        ("v 1 1 1\nf 1 1 1", MTL, "has no size"),
        ("<html>", MTL, "line 1: '<html>' is no OBJ statement"),
        ("surf 0 1 0 1", MTL, "free-form surfaces (NURBS) are not supported"),
        (CLEAN.encode("utf-16"), MTL, "save it with the encoding UTF-8"),
        (CLEAN, "newmtl other", "m.obj: line 8: no MTL file defines the material 'skin'"),
        (CLEAN, MTL + "map_Kd gone.png", "m.mtl: line 3: 'gone.png' is missing"),
        (CLEAN, MTL + "map_Kd m.obj", "m.mtl: line 3: m.obj: not a PNG or JPEG"),
        (CLEAN, MTL + "map_Kd ../p.png", "outside the model's folder or package"),
        (CLEAN.replace("m.mtl", "/tmp/m.mtl"), MTL, "line 2: '/tmp/m.mtl' is outside"),
        (POINTS + "f 1 2 3\n" * (MAX_TRIANGLES + 1), MTL, "more than 100,000 triangles"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_broken_file_gets_its_name_place_and_cause(text, mtl, message):
    with pytest.raises(ModelError) as refusal:
        read(text, mtl)
    assert message in str(refusal.value)
