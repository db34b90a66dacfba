import asyncio
import json

import pygame
import pytest

from game import cli
from game.jokenghost.art.palette import COLORS
from tools.example_model import FILE

WEDGE = "mtllib m.mtl\nv -1 0 0\nv 2.5 0 0\nv 0 1 0.1\nusemtl a\nf 1 2 3\n"


def mesh(*words):
    return asyncio.run(cli.run(["mesh", *map(str, words)]))


@pytest.fixture
def wedge(tmp_path):
    (folder := tmp_path / "model").mkdir()
    (folder / "m.mtl").write_text("newmtl a\nKd 1 0 0")
    (folder / "m.obj").write_text(WEDGE)
    return folder / "m.obj"


def test_check_describes_a_model_in_its_own_units(wedge, capsys):
    assert mesh("check", wedge) == 0
    assert json.loads(capsys.readouterr().out) == {
        "triangles": 1, "materials": 1, "bounds": [[-1, 0, 0], [2.5, 1, 0.1]], "animations": [],
    }  # fmt: skip


def test_a_link_out_of_the_model_s_folder_is_not_followed(wedge, capsys):
    library = wedge.with_suffix(".mtl")
    library.symlink_to(library.rename(wedge.parent.parent / "private.mtl"))
    assert mesh("check", wedge) == 1
    assert capsys.readouterr().err.startswith(f"{wedge}: line 1: 'm.mtl' is missing")


def test_render_takes_a_size_a_turn_and_a_moment(tmp_path):
    def rendered(*options):
        assert mesh("render", FILE, "-o", tmp_path / "o.png", "--size", "60x40", *options) == 0
        image = pygame.image.load(tmp_path / "o.png")
        assert image.size == (60, 40)
        assert image.get_at((0, 0)).a == 0 < image.get_at((30, 20)).a
        return pygame.image.tobytes(image, "RGBA")

    assert len({rendered(), rendered("--turn", "-90"), rendered("--animation", "attack")}) == 3


def test_pixel_art_keeps_to_jokenghost_s_palette(tmp_path):
    assert mesh("render", FILE, "-o", tmp_path / "o.png", "--pixel-art") == 0
    image = pygame.image.load(tmp_path / "o.png")
    colors = {tuple(image.get_at((x, y))) for x in range(64) for y in range(64)}
    assert len(colors) > 8
    assert colors <= {(0, 0, 0, 0), *((*color, 255) for color in COLORS)}


def test_render_overwrites_none_of_the_model_s_files(wedge, capsys):
    assert mesh("render", wedge, "-o", wedge, "--size", "8") == 1
    assert "would overwrite" in capsys.readouterr().err
    assert wedge.read_text() == WEDGE
