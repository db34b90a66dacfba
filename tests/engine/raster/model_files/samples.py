"""Small model files, and ways to look at what was read."""

from io import BytesIO

import pygame

from game.engine.core.incremental_work import finished
from game.engine.raster.model_files.reading import read_model
from tools.gltf_writer import GltfWriter

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
TRIANGLE = (0, 0, 0), (1, 0, 0), (0, 1, 0)


def read(data, path="m.glb", **others):
    """A keyword such as `m_mtl` is the file `m.mtl`."""
    data = data.glb() if isinstance(data, GltfWriter) else data
    files = {path: data} | {name.replace("_", "."): value for name, value in others.items()}
    files = {name: v.encode() if isinstance(v, str) else v for name, v in files.items()}
    return finished(read_model(files, path))


def triangles(model, *moment):
    """The corners of each, with its colour and its glow."""
    return [
        ([part.vertices[i] for i in face], color, part.glow)
        for part in finished(model.posed(*moment)).parts
        for face, color in zip(part.faces, part.colors, strict=True)
    ]


def corners(model, *moment):
    return [
        [tuple(round(v, 4) for v in p) for p in each] for each, _, _ in triangles(model, *moment)
    ]


def palette_png():
    """Red and green above, blue and yellow below."""
    image = pygame.Surface((2, 2))
    for i, color in enumerate((RED, GREEN, BLUE, YELLOW)):
        image.set_at((i % 2, i // 2), color)
    pygame.image.save(image, data := BytesIO(), "png")
    return data.getvalue()


def with_primitive(points=TRIANGLE, **fields):
    """A writer with one node, and the primitive that it shows."""
    writer = GltfWriter()
    writer.add(
        "meshes", primitives=[{"attributes": {"POSITION": writer.accessor(points)}, **fields}]
    )
    writer.add("nodes", mesh=0)
    return writer, writer.document["meshes"][0]["primitives"][0]


def textured(uv, **reference):
    writer, primitive = with_primitive(material=0)
    primitive["attributes"]["TEXCOORD_0"] = writer.accessor([uv] * 3)
    writer.add("images", bufferView=writer.view(palette_png()), mimeType="image/png")
    writer.add("textures", source=0)
    writer.add("materials", pbrMetallicRoughness={"baseColorTexture": {"index": 0, **reference}})
    return writer
