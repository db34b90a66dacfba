"""The readers and the depth buffer in the page, whose pygame has other codecs and pixel orders."""

import json
from base64 import b64encode

import pytest

from tests.engine.raster.model_files.samples import palette_png, textured
from tools.example_model import FILE

# The page and this test both run it.
PAINT = """
from binascii import a2b_base64
import pygame
from game.cartas.art.catalogue import load_catalogue
from game.cartas.art.gallery import Gallery
from game.cartas.art.stances import Action
from game.engine.core.incremental_work import finished

def mean_colors(encoded):
    gallery = Gallery(load_catalogue([("mod", {k: a2b_base64(v) for k, v in encoded.items()})]))
    finished(gallery.catalogue.checked())
    images = [gallery.icon("cards", name, 40) for name in ("png", "obj", "image")]
    figure = gallery.figure("enemies", "x", 30, acts=True)
    while gallery.work():
        pass
    images.append(figure.sprites(0, 0, 0, action=Action.ATTACK, progress=0.4)[-1][0])
    return [level for image in images for level in pygame.transform.average_color(image)]
"""


def test_a_mod_s_models_and_pictures_look_in_the_page_as_on_the_desktop(play):
    cards = {name: {"layers": [path]} for name, path in (("png", "a.glb"), ("obj", "a.obj"))}
    art = {
        "version": 1,
        "cards": cards | {"image": {"image": "a.png"}},
        "enemies": {"x": {"layers": ["x.glb"]}},
    }
    files = {
        "art.json": json.dumps(art).encode(),
        "a.glb": textured((0.2, 0.2)).glb(),
        "a.obj": "# Tamanduá\nv 0 0 0 0 0 1\nv 1 0 0 0 0 1\nv 0 1 0 0 0 1\nf 1 2 3".encode(),
        "x.glb": FILE.read_bytes(),
        "a.png": palette_png(),
    }
    encoded = {name: b64encode(data).decode() for name, data in files.items()}
    exec(PAINT, here := {})
    page = play(query="jogo=cartas").page
    there = page.evaluate("(code) => pyodide.runPython(code)", f"{PAINT}\nmean_colors({encoded!r})")
    assert there == pytest.approx(here["mean_colors"](encoded), abs=3)
