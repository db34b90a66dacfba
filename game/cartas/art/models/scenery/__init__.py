"""Solid models for stages and maps. Each stands on the origin, in the units of the stage."""
