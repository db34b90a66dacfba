"""`clareira mesh check` and `clareira mesh render`."""

import argparse
import json
import re
import sys
from functools import cache
from io import BytesIO
from math import isfinite, radians
from pathlib import Path

import pygame
from pygame import Surface

from game.cartas.art import rendering
from game.cartas.art.entries import DEFAULT_TURN
from game.cartas.art.mesh_composition import Piece
from game.engine.core.folder import Folder
from game.engine.core.incremental_work import finished
from game.engine.raster.camera import Camera
from game.engine.raster.color import BLACK, Color
from game.engine.raster.images import Size, transparent_surface
from game.engine.raster.mesh import Mesh
from game.engine.raster.model_files.errors import MAX_FILE_BYTES, ModelError
from game.engine.raster.model_files.model import Model, bounds
from game.engine.raster.model_files.reading import read_model
from game.engine.raster.pixel_art import Palette, outlined, rasterized
from game.jokenghost.art.catalog import SPRITE_SIZE
from game.jokenghost.art.palette import RAMPS

DEFAULT_SIDE, MIN_SIDE, MAX_SIDE, MAX_PIXEL_ART_SIDE = 512, 8, 4096, 512


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="mesh_command", metavar="COMMAND", required=True)
    check = commands.add_parser("check", help="check a model, and describe it in JSON")
    render = commands.add_parser("render", help="draw a model as the games would")
    for command in (check, render):
        command.add_argument("file", type=Path, metavar="FILE", help="a .glb, .gltf or .obj file")
    option = render.add_argument
    option("-o", "--output", type=Path, required=True, metavar="OUT.png")
    sides = f"default: {DEFAULT_SIDE}, or {SPRITE_SIZE} for pixel art"
    option("--size", type=_size, metavar="N", help=f"a side, or WIDTHxHEIGHT ({sides})")
    turn = f"how far its front turns to the right (default: {DEFAULT_TURN})"
    option("--turn", type=_number, default=DEFAULT_TURN, metavar="DEGREES", help=turn)
    option("--pixel-art", action="store_true", help="a sprite in JokenGhost's palette")
    option("--animation", metavar="NAME", help="pose it by this animation")
    moment = "the moment of the animation, from 0 to 1 (default: 0.5)"
    option("--at", type=_number, default=0.5, metavar="SHARE", help=moment)


def run(arguments: argparse.Namespace) -> int:
    # A link that is named on the command line is followed. Those that the model names are not.
    file: Path = arguments.file.resolve() if arguments.file.is_symlink() else arguments.file
    try:
        model = finished(
            read_model(Folder(file.parent, MAX_FILE_BYTES), file.name, takes_jpeg=True)
        )
        if arguments.mesh_command == "check":
            print(json.dumps(_summary(model)))
        else:
            _save(
                _picture(model, arguments), arguments.output, [file.parent / f for f in model.files]
            )
    except ModelError as error:
        print(ModelError(str(file.parent / error.file), error.place, error.cause), file=sys.stderr)
        return 1
    except OSError as error:
        print(f"{error.filename}: {error.strerror}", file=sys.stderr)
        return 1
    return 0


def _summary(model: Model) -> dict[str, object]:
    corners = finished(bounds(finished(model.posed())))
    return {
        "triangles": model.triangles,
        "materials": model.materials,
        # glTF stores 7 digits. More would show its rounding.
        "bounds": [[float(f"{value:.7g}") + 0.0 for value in corner] for corner in corners],
        "animations": list(model.animations),
    }


def _picture(model: Model, arguments: argparse.Namespace) -> Surface:
    name = arguments.file.name
    if arguments.animation is not None and arguments.animation not in model.animations:
        known = ", ".join(model.animations) or "none"
        raise ModelError(name, "--animation", f"no {arguments.animation!r}; it has {known}")
    if not 0 <= arguments.at <= 1:
        raise ModelError(name, "--at", "must be from 0 to 1")
    mesh = finished(model.posed(arguments.animation, arguments.at))
    low, high = finished(bounds(mesh))
    side = max(b - a for a, b in zip(low, high, strict=True)) or 1
    if not isfinite(side):
        raise ModelError(name, "--animation", "throws the model out of sight")
    mesh = mesh.moved(*(-(a + b) / 2 for a, b in zip(low, high, strict=True))).scaled(1 / side)
    mesh = mesh.turned(radians(arguments.turn))
    if not arguments.pixel_art:
        size = arguments.size or (DEFAULT_SIDE, DEFAULT_SIDE)
        return finished(rendering.fitted([Piece(mesh, needs_depth=True)], size, 0.94))
    size = arguments.size or (SPRITE_SIZE, SPRITE_SIZE)
    if max(size) > MAX_PIXEL_ART_SIDE:
        raise ModelError(name, "--size", f"pixel art is at most {MAX_PIXEL_ART_SIDE} pixels wide")
    return _sprite(mesh, size)


def _sprite(mesh: Mesh, size: Size) -> Surface:
    left, top, right, bottom = finished(rendering.extent([Piece(mesh)]))
    zoom = min((size[0] - 2) / (right - left), (size[1] - 2) / (bottom - top))
    origin = (size[0] - (left + right) * zoom) / 2, (size[1] - (top + bottom) * zoom) / 2
    # The pixel-art style measures depth in pixels.
    parts = mesh.scaled(zoom).parts
    mesh = Mesh(p._replace(colors=[_in_palette(c, p.glow) for c in p.colors]) for p in parts)
    camera, palette, image = (
        Camera(rendering.CAMERA.elevation, 1, origin),
        Palette(RAMPS),
        transparent_surface(size),
    )
    for pixel, color in outlined(rasterized(mesh, camera, size, palette), palette).items():
        image.set_at(pixel, color)
    return image


@cache
def _in_palette(color: Color, glow: Color = BLACK) -> Color:
    """The nearest colour that has darker tones left for its shade and its outline."""
    red, green, blue = (min(255, a + b) for a, b in zip(color, glow, strict=True))
    return min(
        (tone for ramp in RAMPS for tone in ramp[2:]),
        key=lambda c: 3 * (c[0] - red) ** 2 + 4 * (c[1] - green) ** 2 + 2 * (c[2] - blue) ** 2,
    )


def _save(image: Surface, output: Path, sources: list[Path]) -> None:
    if output.exists() and any(map(output.samefile, sources)):
        raise ModelError(output.name, "", "the output would overwrite one of the model's files")
    pygame.image.save(image, data := BytesIO(), "png")
    output.write_bytes(data.getvalue())


def _size(text: str) -> Size:
    match = re.fullmatch(r"\s*([0-9]{1,5})(?:\s*[xX×]\s*([0-9]{1,5}))?\s*", text)
    size = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not MIN_SIDE <= min(size) <= max(size) <= MAX_SIDE:
        limits = f"each from {MIN_SIDE} to {MAX_SIDE}"
        raise argparse.ArgumentTypeError(f"must be N or WIDTHxHEIGHT, {limits}, not {text!r}")
    return size


def _number(text: str) -> float:
    if not re.fullmatch(r"[-+]?([0-9]{1,6}(\.[0-9]*)?|\.[0-9]+)", text):
        raise argparse.ArgumentTypeError(f"must be a number such as 0.5 or -30, not {text!r}")
    return float(text)
