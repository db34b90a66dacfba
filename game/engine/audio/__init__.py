"""Scrimshaw scores: the parser, the synthesiser and the jukebox. Knows no game."""
