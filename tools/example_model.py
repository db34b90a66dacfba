"""Writes the example mod's giant anteater: `python -m tools.example_model`.

It is what an export from Blender would hold: jointed parts, a skinned tail and four animations.
Like any glTF creature it stands on y = 0 and faces +z.
"""

from collections.abc import Sequence
from math import cos, sin

from game.engine.raster.color import rgb
from game.engine.raster.mesh import Mesh, Point3, group
from game.engine.raster.solids import ellipsoid, rod
from game.engine.raster.tubes import tube
from tools.gltf_writer import GltfWriter, Rows
from tools.shell import ROOT

FILE = ROOT / "examples" / "cartas-mod" / "models" / "tamandua.glb"
FUR, DARK, PALE, INK = map(rgb, (0xA88868, 0x403048, 0xFFF2D6, 0x120A26))
_HIPS: Point3 = (0, 0.95, -0.55)
_TAIL_JOINTS = -0.3, -1.1


def anteater() -> bytes:
    writer = GltfWriter()

    def node(name: str, mesh: Mesh, at: Point3, *children: int) -> int:
        fields = {"children": list(children)} if children else {}
        return writer.add("nodes", name=name, mesh=writer.mesh(mesh), translation=at, **fields)

    tongue = node(
        "tongue", rod((0, 0, 0), (0, 0, 0.3), (0.04, 0.03), 5, rgb(0xFF70A0)), (0, -0.27, 1.1)
    )
    eyes = node("eyes", _eye().paired(), (0, 0.12, 0.26))
    head = node("head", _head(), (0, 0.22, 1.25), tongue, eyes)
    arms = [node(f"arm {x}", _arm(), (x, -0.05, 1.0)) for x in (-0.36, 0.36)]
    tip = writer.add(
        "nodes", name="tail tip", translation=(0, 0, _TAIL_JOINTS[1] - _TAIL_JOINTS[0])
    )
    tail = writer.add("nodes", name="tail", translation=(0, 0.1, _TAIL_JOINTS[0]), children=[tip])
    body = node("body", _body(), _HIPS, head, tail, *arms)
    legs = [node(f"leg {x}", _leg(), (x, _HIPS[1], _HIPS[2])) for x in (-0.36, 0.36)]
    _add_tail(writer, [tail, tip])

    def animate(
        name: str, times: Sequence[float], drop: Sequence[float] = (), **angles: Sequence[float]
    ) -> None:
        joints = {
            "body": [body],
            "head": [head],
            "tail": [tail, tip],
            "arms": arms,
            "legs": legs,
            "right": arms[:1],
            "left": arms[1:],
        }
        tracks: dict[tuple[int, str], Rows] = {
            (joint, "rotation"): [(sin(angle / 2), 0, 0, cos(angle / 2)) for angle in listed]
            for part, listed in angles.items()
            for joint in joints[part]
        }
        for joint, x in zip((body, *legs), (0, -0.36, 0.36), strict=True):
            if drop:
                tracks[joint, "translation"] = [(x, _HIPS[1] - down, _HIPS[2]) for down in drop]
        reach, lids = _FACES[name]
        tracks[tongue, "scale"] = [(1, 1, length) for length in reach]
        tracks[eyes, "scale"] = [(1, height, 1) for height in lids]
        writer.animation(name, times, tracks)

    animate("idle", (0, 0.4, 1.2, 1.6), head=(0, 0.1, -0.1, 0), tail=(0, 0.1, -0.1, 0))
    animate(
        "attack",
        (0, 0.3, 0.4, 0.52, 0.7, 0.9),
        body=(0, -0.95, -1.0, -0.2, -0.1, 0),
        head=(0, 0.7, 0.7, -0.2, -0.1, 0),
        right=(0, -1.3, -1.5, -0.5, -0.1, 0),
        left=(0, -0.6, -0.7, -1.3, -0.9, 0),
        tail=(0, 0.55, 0.6, 0.3, 0.2, 0),
    )
    animate(
        "hurt",
        (0, 0.1, 0.3, 0.5),
        body=(0, -0.3, -0.2, 0),
        head=(0, -0.7, -0.5, 0),
        arms=(0, -0.5, -0.3, 0),
        tail=(0, 0.6, 0.4, 0),
    )
    animate(
        "death",
        (0, 0.2, 0.8),
        (0, 0, 0.52),
        body=(0, -0.3, 0.05),
        head=(0, -0.6, 0.15),
        arms=(0, -0.4, -1.35),
        legs=(0, 0, 1.2),
        tail=(0, 0.5, -0.15),
    )
    return writer.glb()


# The tongue's length and the eyes' height, at each time of an animation.
_FACES = {
    "idle": ((0.2, 1.2, 0.2, 0.2), (1, 1, 1, 1)),
    "attack": ((0.2, 0.2, 0.2, 3.5, 2.5, 0.2), (1, 0.8, 0.8, 1.1, 1, 1)),
    "hurt": ((0.2, 1, 1, 0.2), (1, 0.2, 0.2, 1)),
    "death": ((0.2, 0.5, 1.6), (1, 0.2, 0.15)),
}


def _body() -> Mesh:
    trunk = ellipsoid((0, 0.1, 0.5), (0.5, 0.52, 1.0), FUR, 6)
    # The black sash with a white edge, that crosses each shoulder.
    sashes = (
        ellipsoid((0, 0, 0), (wide, high, 0.74), color, 6).pitched(0.55).moved(0, 0.12, 0.72)
        for wide, high, color in ((0.53, 0.3, PALE), (0.56, 0.18, DARK))
    )
    return group(trunk, *sashes)


def _head() -> Mesh:
    snout = tube(
        rgb(0xC0A888),
        (0, 0, -0.1, 0.33),
        (0, 0, 0.35, 0.22),
        (0, -0.12, 0.8, 0.12),
        (0, -0.26, 1.1, 0.08),
        steps=1,
    )
    ear = ellipsoid((0.22, 0.3, 0), (0.06, 0.12, 0.1), DARK)
    return group(snout, ear.paired(), ellipsoid((0, -0.25, 1.14), 0.085, DARK))


def _eye() -> Mesh:
    white = ellipsoid((0.17, 0, 0), 0.11, rgb(0x606060), 5).glowing(rgb(0xC0B880))
    brow = rod((0.2, 0.05, 0.14), (0.26, 0.15, -0.1), (0.035, 0.035), 4, INK)
    return group(white, ellipsoid((0.235, 0, 0.04), 0.06, INK), brow)


def _arm() -> Mesh:
    fur = tube(PALE, (0, 0, 0, 0.2), (0, -0.4, -0.03, 0.17), (0, -0.74, 0.02, 0.15), steps=1)
    cuff = rod((0, -0.68, 0), (0, -0.54, 0), (0.18, 0.19), 6, DARK)
    claws = (
        rod((x, -0.76, 0.1), (x * 1.4, -0.9, 0.44), (0.06, 0), 4, rgb(0xFFD868))
        for x in (-0.08, 0, 0.08)
    )
    return group(fur, cuff, *claws)


def _leg() -> Mesh:
    shank = tube(
        rgb(0x786058), (0, 0, 0, 0.26), (0, -0.45, 0.06, 0.18), (0, -0.8, -0.04, 0.13), steps=1
    )
    return shank + ellipsoid((0, -0.86, 0.06), (0.14, 0.09, 0.24), DARK)


def _add_tail(writer: GltfWriter, joints: list[int]) -> None:
    """A plume that bends: each vertex follows the two joints, by how far along it is."""
    paint = [rgb(0x886858), rgb(0x685050)]
    plume = tube(
        paint,
        (0, 0, -0.3, 0.2),
        (0, 0.12, -0.9, 0.42),
        (0, 0.1, -1.5, 0.4),
        (0, -0.1, -2.0, 0.1),
        steps=2,
    ).stretched(0.5, 1.15, 1)
    for i in range(6):
        z = -0.65 - 0.22 * i
        plume += rod((0, 0.1, z), (0, -0.62 + 0.03 * i, z - 0.3), (0.19, 0), 4, paint[i % 2])
    shares = [min(1.0, max(0.0, -z - 0.6)) for part in plume.parts for _, _, z in part.vertices]
    mesh = writer.mesh(plume, [(0, 1, 0, 0)] * len(shares), [(1 - s, s, 0, 0) for s in shares])
    inverses = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -z, 1) for z in _TAIL_JOINTS]
    skin = writer.add("skins", joints=joints, inverseBindMatrices=writer.accessor(inverses))
    writer.add("nodes", name="plume", mesh=mesh, skin=skin)


if __name__ == "__main__":
    FILE.parent.mkdir(parents=True, exist_ok=True)
    FILE.write_bytes(anteater())
