"""Cartas on the screen. These modules format published facts and send commands."""
