"""Files that trimesh writes, and one of ours that it reads: both must see the same model."""

from io import BytesIO

import numpy
import pytest
import trimesh

from game.engine.core.incremental_work import finished
from game.engine.raster.model_files.model import bounds
from game.engine.raster.model_files.reading import read_model
from game.engine.raster.solids import ball, box
from tests.engine.raster.model_files.samples import read, triangles
from tools.gltf_writer import GltfWriter


def random_scene(seed):
    """Closed solids in a chain of nodes. Some are mirrored, and some are shown twice."""
    chance, scene, parent = numpy.random.default_rng(seed), trimesh.Scene(), None
    make = trimesh.creation
    solids = [make.box(), make.icosphere(1), make.annulus(0.4, 1, 0.5, sections=9), make.cone(1, 2)]
    for i in range(5):
        scale = chance.uniform(0.5, 2, 3) * chance.choice([-1, 1], 3)
        angles, shift = chance.uniform(-3, 3, (2, 3))
        matrix = trimesh.transformations.compose_matrix(scale, None, angles, shift)
        solid = solids[chance.integers(len(solids))]
        scene.add_geometry(solid, f"node{i}", f"solid{i}", parent, matrix)
        parent = f"node{i}" if chance.random() < 0.6 else None
    return scene


def assert_same(model, expected):
    faces = numpy.array([each for each, _, _ in triangles(model)])
    assert model.triangles == len(faces) == len(expected.faces)
    assert numpy.allclose(finished(bounds(finished(model.posed()))), expected.bounds, atol=1e-4)
    assert numpy.linalg.det(faces).sum() / 6 == pytest.approx(expected.volume, rel=1e-4)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("kind", ["glb", "gltf", "obj"])
def test_counts_bounds_and_volume(kind, seed):
    scene = random_scene(seed)
    written = (scene.to_mesh() if kind == "obj" else scene).export(file_type=kind)
    files = (
        written
        if kind == "gltf"
        else {f"model.{kind}": written.encode() if kind == "obj" else written}
    )
    assert_same(finished(read_model(files, f"model.{kind}")), scene.to_mesh())


def test_translation_rotation_and_scale_mean_the_same_to_both():
    writer = GltfWriter()
    meshes = [writer.mesh(solid) for solid in (box(1, 2, 3, (9, 9, 9)), ball(1, (9, 9, 9), 1))]
    child = writer.add("nodes", mesh=meshes[0], rotation=(0.5, 0.1, 0.7, 0.5), scale=(1, -2, 0.5))
    writer.add(
        "nodes", mesh=meshes[1], translation=(4, 5, 6), rotation=(0, 0.6, 0, 0.8), children=[child]
    )
    assert_same(read(writer), trimesh.load_scene(BytesIO(writer.glb()), "glb").to_mesh())
