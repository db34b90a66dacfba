"""The software rasterizer: meshes, camera, shading, painter and depth buffer. Knows no game."""
