"""Writing glTF files, for the example mod's model, the benchmark and the tests."""

import json
import struct
from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from game.engine.raster.color import Color
from game.engine.raster.mesh import Mesh
from game.engine.raster.model_files.textures import to_linear

_COMPONENTS = {"b": 5120, "B": 5121, "h": 5122, "H": 5123, "I": 5125, "f": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}

Rows = Sequence[Sequence[float]]


class GltfWriter:
    """Methods return the index of what they add. `document` may be edited freely."""

    def __init__(self) -> None:
        self.document: dict[str, Any] = {"asset": {"version": "2.0", "generator": "Clareira"}}
        self.binary = b""
        self._materials: dict[tuple[Color, Color], int] = {}

    def add(self, kind: str, **fields: Any) -> int:
        self.document.setdefault(kind, []).append(fields)
        return len(self.document[kind]) - 1

    def view(self, data: bytes, **fields: Any) -> int:
        start = len(self.binary)
        self.binary += data + bytes(-len(data) % 4)
        return self.add("bufferViews", buffer=0, byteOffset=start, byteLength=len(data), **fields)

    def accessor(self, rows: Rows, code: str = "f", **fields: Any) -> int:
        """`code` is the type of its numbers, as `struct` writes it."""
        layout = f"<{len(rows[0])}{code}"
        data = b"".join(struct.pack(layout, *row) for row in rows)
        columns = list(zip(*struct.iter_unpack(layout, data), strict=True))
        fields |= {"min": list(map(min, columns)), "max": list(map(max, columns))}
        fields |= {"componentType": _COMPONENTS[code], "type": _TYPES[len(rows[0])]}
        return self.add("accessors", bufferView=self.view(data), count=len(rows), **fields)

    def mesh(self, mesh: Mesh, joints: Sequence[Sequence[int]] = (), weights: Rows = ()) -> int:
        """One primitive for each colour. A skinned one has four joints and weights to a vertex."""
        vertices: list[Sequence[float]] = []
        corners: dict[int, list[tuple[int]]] = {}
        for part in mesh.parts:
            for face, color in zip(part.faces, part.colors, strict=True):
                fan = (face[k] for i in range(2, len(face)) for k in (0, i - 1, i))
                listed = corners.setdefault(self._material(color, part.glow), [])
                listed += [(len(vertices) + corner,) for corner in fan]
            vertices += part.vertices
        attributes = {"POSITION": self.accessor(vertices)}
        if joints:
            attributes |= {
                "JOINTS_0": self.accessor(joints, "B"),
                "WEIGHTS_0": self.accessor(weights),
            }
        primitives = [
            {"attributes": attributes, "indices": self.accessor(listed, "H"), "material": material}
            for material, listed in corners.items()
        ]
        return self.add("meshes", primitives=primitives)

    def animation(
        self,
        name: str,
        times: Sequence[float],
        tracks: dict[tuple[int, str], Rows],
        interpolation: str = "LINEAR",
    ) -> int:
        """`tracks` has the values of each node's path."""
        clock = self.accessor([(time,) for time in times])
        channels = [
            {"sampler": i, "target": {"node": node, "path": path}}
            for i, (node, path) in enumerate(tracks)
        ]
        samplers = [
            {"input": clock, "output": self.accessor(rows), "interpolation": interpolation}
            for rows in tracks.values()
        ]
        return self.add("animations", name=name, channels=channels, samplers=samplers)

    def glb(self) -> bytes:
        text = self._text({})
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.binary), b"BIN\0") + self.binary
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks

    def gltf(self, uri: str = "") -> bytes:
        """With its data embedded, unless `uri` names a file that will hold `binary`."""
        return self._text(
            {
                "uri": uri
                or f"data:application/octet-stream;base64,{b64encode(self.binary).decode()}"
            }
        )

    def _text(self, buffer: dict[str, str]) -> bytes:
        nodes = self.document.get("nodes", [])
        children = {child for node in nodes for child in node.get("children", ())}
        scene = {"scene": 0, "scenes": [{"nodes": sorted(set(range(len(nodes))) - children)}]}
        buffers = {"buffers": [{"byteLength": len(self.binary), **buffer}]}
        return json.dumps(scene | buffers | self.document, separators=(",", ":")).encode()

    def _material(self, color: Color, glow: Color) -> int:
        if (color, glow) not in self._materials:
            base, emissive = (
                [round(to_linear(level / 255), 5) for level in c] for c in (color, glow)
            )
            surface = {"baseColorFactor": [*base, 1], "metallicFactor": 0}
            self._materials[color, glow] = self.add(
                "materials", pbrMetallicRoughness=surface, emissiveFactor=emissive
            )
        return self._materials[color, glow]
