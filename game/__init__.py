"""Clareira: games on one small engine."""
