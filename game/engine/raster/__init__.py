"""Meshes, camera, shading and the two ends of the rasterizer. Knows no game."""
