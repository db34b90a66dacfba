"""Scenes, widgets, focus, text, glass and the compositor."""
