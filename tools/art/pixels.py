"""Small pictures: written as text, moved, enlarged, dissolved and saved."""

import struct
import zlib
from collections.abc import Sequence

import deflate

from game.engine.raster.mesh import Mesh
from game.engine.raster.pixel_art import Decal, Palette, Pixels
from game.jokenghost.art import palette as p

PALETTE = Palette(p.RAMPS)
INDEXES = {color: i + 1 for i, color in enumerate(p.COLORS)}
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))

# A small letter is the light tone of its hue, and the capital is the dark one.
# fmt: off
LEGEND = {
    "#": p.INK, "w": p.WHITE, "s": p.STONE[6], "S": p.STONE[4], "d": p.STONE[3], "D": p.STONE[2],
    "r": p.BLOOD[5], "R": p.BLOOD[4], "m": p.BLOOD[2], "o": p.EMBER[5], "O": p.EMBER[4],
    "y": p.GOLD[6], "Y": p.GOLD[4], "g": p.MOSS[5], "G": p.MOSS[3], "t": p.TEAL[6], "T": p.TEAL[4],
    "a": p.AZURE[6], "A": p.AZURE[4], "v": p.VIOLET[6], "V": p.VIOLET[4], "p": p.ROSE[6],
    "P": p.ROSE[5], "b": p.WOOD[5], "B": p.WOOD[3], "f": p.SKIN[6], "F": p.SKIN[4],
    "i": p.BONE[6], "I": p.BONE[4], "n": p.NIGHT[6], "N": p.NIGHT[3],
}
# fmt: on


def stamp(text: str) -> Pixels:
    """Rows of `LEGEND` letters, parted by spaces and centred on the origin. A dot is clear."""
    rows = text.split()
    left, top = len(rows[0]) // 2, len(rows) // 2
    return {
        (x - left, y - top): LEGEND[letter]
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter != "."
    }


def decals_of(mesh: Mesh) -> list[Decal]:
    return [Decal(at, stamp(rows), reach) for at, rows, reach in mesh.details]


def moved(picture: Pixels, dx: int, dy: int) -> Pixels:
    return {(x + dx, y + dy): color for (x, y), color in picture.items()}


def cropped(picture: Pixels, width: int, height: int) -> Pixels:
    return {(x, y): c for (x, y), c in picture.items() if 0 <= x < width and 0 <= y < height}


def flashed(picture: Pixels) -> Pixels:
    """White, but for its darkest lines."""
    return {pixel: p.WHITE if PALETTE.places[c][1] else p.INK for pixel, c in picture.items()}


def doubled(picture: Pixels) -> Pixels:
    """Twice the size, with the corners that stick out rounded off and the steps filled in."""
    result = {}
    near = {(x + dx, y + dy) for x, y in picture for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    for x, y in sorted(near):
        for dx in (-1, 1):
            for dy in (-1, 1):
                side, end = picture.get((x + dx, y)), picture.get((x, y + dy))
                others = picture.get((x - dx, y)), picture.get((x, y - dy))
                color = side if side == end and side not in others else picture.get((x, y))
                if color:
                    result[2 * x + (dx > 0), 2 * y + (dy > 0)] = color
    return result


def thinned(picture: Pixels, share: float) -> Pixels:
    """With that share of its pixels dithered away."""
    return {(x, y): c for (x, y), c in picture.items() if BAYER[y % 4][x % 4] >= share * 16}


def png(width: int, height: int, indexes: bytes) -> bytes:
    """An indexed PNG in the whole palette, with index 0 transparent."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = struct.pack(">I", zlib.crc32(kind + data))
        return struct.pack(">I", len(data)) + kind + data + checksum

    rows = b"".join(b"\0" + indexes[y * width : (y + 1) * width] for y in range(height))
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0))
        + chunk(b"PLTE", bytes((255, 0, 255, *(c for color in p.COLORS for c in color))))
        + chunk(b"tRNS", b"\0")
        + chunk(b"IDAT", bytes(deflate.zlib_compress(rows, 12)))
        + chunk(b"IEND", b"")
    )


def strip_png(cells: Sequence[Pixels], width: int, height: int) -> bytes:
    """Pictures of one size, side by side."""
    stride = width * len(cells)
    indexes = bytearray(stride * height)
    for i, cell in enumerate(cells):
        for (x, y), color in cropped(cell, width, height).items():
            indexes[y * stride + i * width + x] = INDEXES[color]
    return png(stride, height, bytes(indexes))
