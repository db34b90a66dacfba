"""Saves that survive damage, full storage and a second window. Knows no game."""
