"""The engine: frame loop, rasterizer, sound, interface, storage and hosts. Knows no game."""
