"""Reading a glTF 2.0 file: its scene's nodes, their skins, and its animations."""

from game.engine.core.incremental_work import Work, batches
from game.engine.raster.model_files import matrices
from game.engine.raster.model_files.errors import MAX_NODES, MAX_TRIANGLES, TOO_MANY_TRIANGLES
from game.engine.raster.model_files.gltf_buffers import Buffers
from game.engine.raster.model_files.gltf_json import JsonObject, parse_gltf
from game.engine.raster.model_files.gltf_meshes import PrimitiveReader, triangle_count
from game.engine.raster.model_files.matrices import Matrix
from game.engine.raster.model_files.model import Channel, Model, Node, Shape
from game.engine.raster.model_files.sources import Source
from game.engine.raster.model_files.textures import Textures

_INSTANCING = "EXT_mesh_gpu_instancing"
_CHANNEL_TYPES = {"translation": "VEC3", "rotation": "VEC4", "scale": "VEC3", "weights": "SCALAR"}
_INTERPOLATIONS = ("LINEAR", "STEP", "CUBICSPLINE")


def read_gltf(source: Source, file: str) -> Work[Model]:
    root, binary = parse_gltf(source.read(file), file)
    yield
    if len(root.listed("nodes")) > MAX_NODES:
        raise root.error(f"more than {MAX_NODES:,}; join some objects", "nodes")
    items, buffers, textures = (
        root.children("nodes"),
        Buffers(source, binary),
        Textures(source.takes_jpeg),
    )
    parents = _parents(items)
    shown = {
        n: items[n].index("mesh", "meshes") for n in _in_scene(root, parents) if "mesh" in items[n]
    }
    primitives = {mesh: _primitives(root.nth("meshes", mesh)) for mesh in set(shown.values())}
    counts = {mesh: sum(map(triangle_count, listed)) for mesh, listed in primitives.items()}
    if (triangles := sum(counts[mesh] for mesh in shown.values())) > MAX_TRIANGLES:
        raise root.error(TOO_MANY_TRIANGLES)
    meshes: dict[int, list[Shape]] = {mesh: [] for mesh in primitives}
    for mesh, listed in primitives.items():
        for primitive in listed:
            meshes[mesh] += yield from PrimitiveReader(primitive, buffers, textures).shapes()
    nodes = {}
    for number, parent in parents.items():
        nodes[number] = _node(items[number], parent)
        if number in shown:
            nodes[number] = yield from _with_mesh(
                nodes[number], items[number], meshes[shown[number]], buffers
            )
        if number % 20 == 0:
            yield
    animations: dict[str, list[Channel]] = {}
    for number, animation in enumerate(root.children("animations")):
        name = animation.text("name", "") or f"animation {number}"
        name = f"{name} {number}" if name in animations else name
        animations[name] = yield from _channels(animation, nodes, buffers)
    used = (each for listed in primitives.values() for each in listed if "material" in each)
    return Model(nodes, animations, triangles, len({each.integer("material") for each in used}))


def _primitives(mesh: JsonObject) -> list[JsonObject]:
    return [primitive for primitive in mesh.children("primitives") if triangle_count(primitive)]


def _parents(items: list[JsonObject]) -> dict[int, int | None]:
    """Each node's parent, with parents before their children."""
    children = [item.indices("children", "nodes") for item in items]
    parents: dict[int, int] = {}
    for number, listed in enumerate(children):
        for child in listed:
            if child in parents:
                raise items[child].error("has two parents")
            parents[child] = number
    order = [number for number in range(len(items)) if number not in parents]
    for number in order:
        order += children[number]
    if len(order) < len(items):
        raise items[min(set(parents) - set(order))].error("is in a loop of parents and children")
    return {number: parents.get(number) for number in order}


def _in_scene(root: JsonObject, parents: dict[int, int | None]) -> list[int]:
    """The nodes of the scene that the file opens with, or all if it has no scene."""
    if not root.listed("scenes"):
        return list(parents)
    scene = root.follow("scene", "scenes") if "scene" in root else root.nth("scenes", 0)
    found = set(scene.indices("nodes", "nodes"))
    for number, parent in parents.items():
        if parent in found:
            found.add(number)
    return sorted(found)


def _node(item: JsonObject, parent: int | None) -> Node:
    if _INSTANCING in item.child("extensions"):
        raise item.unsupported(_INSTANCING)
    return Node(
        parent,
        translation=item.numbers("translation", (0, 0, 0)),
        rotation=item.numbers("rotation", (0, 0, 0, 1)),
        scale=item.numbers("scale", (1, 1, 1)),
        matrix=matrices.from_columns(item.numbers("matrix", (0,) * 16))
        if "matrix" in item
        else None,
    )


def _with_mesh(node: Node, item: JsonObject, shapes: list[Shape], buffers: Buffers) -> Work[Node]:
    targets = max((len(shape.targets) for shape in shapes), default=0)
    weights = item.follow("mesh", "meshes").numbers("weights", (0,) * targets) if targets else ()
    node = node._replace(shapes=shapes, weights=item.numbers("weights", weights) if targets else ())
    buffers.spend(sum(len(shape.part.vertices) * len(shape.targets) for shape in shapes), item)
    if "skin" not in item:
        return node
    skin = item.follow("skin", "skins")
    joints = skin.indices("joints", "nodes")
    buffers.spend(16 * len(joints), skin)
    inverses: list[Matrix] = [matrices.IDENTITY] * len(joints)
    if "inverseBindMatrices" in skin:
        rows = yield from buffers.rows(skin, "inverseBindMatrices", "MAT4")
        if len(rows) < len(joints):
            raise skin.error(f"has {len(rows)}, for {len(joints)} joints", "inverseBindMatrices")
        inverses = [matrices.from_columns(row) for row in rows[: len(joints)]]
    for shape in shapes:
        for some in batches(shape.influences, 2000):
            if (last := max(joint for pairs in some for joint, _ in pairs)) >= len(joints):
                raise skin.error(f"a vertex follows joint {last}, of {len(joints)}", "joints")
            yield
    return node._replace(joints=list(zip(joints, inverses, strict=True)))


def _channels(
    animation: JsonObject, nodes: dict[int, Node], buffers: Buffers
) -> Work[list[Channel]]:
    channels = []
    for channel in animation.children("channels"):
        target = channel.child("target")
        if "node" not in target or (field := target.text("path")) not in _CHANNEL_TYPES:
            continue
        number = target.index("node", "nodes")
        if field != "weights" and nodes[number].matrix:
            raise target.error("an animated node may not have a matrix", "node")
        sampler = animation.nth("samplers", channel.index("sampler", "samplers", animation))
        if (interpolation := sampler.text("interpolation", "LINEAR")) not in _INTERPOLATIONS:
            raise sampler.error(f"must be one of {', '.join(_INTERPOLATIONS)}", "interpolation")
        times = [time for (time,) in (yield from buffers.rows(sampler, "input", "SCALAR"))]
        if not times or times != sorted(times):
            raise sampler.error("must be times in rising order", "input")
        values = yield from buffers.rows(sampler, "output", _CHANNEL_TYPES[field])
        if field == "weights":
            if not nodes[number].weights:
                continue
            rows = batches([value for (value,) in values], len(nodes[number].weights))
            values = [tuple(row) for row in rows]
        wanted = len(times) * (3 if interpolation == "CUBICSPLINE" else 1)
        if len(values) != wanted or len(values[-1]) != len(values[0]):
            raise sampler.error(f"has {len(values)} values, where {wanted} are needed", "output")
        channels.append(Channel(number, field, interpolation, times, values))
    return channels
