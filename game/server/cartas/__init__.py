"""Cartas over REST: the engine's own gateway, with the database as its memory."""
