"""Cartas over REST: the engine's gateway, with its runs kept in the database."""
