"""The types of the engine's replies, which the code calls facts. Server and client share them.

A member named `…Phrase` is its sentence as a code with values: see `game/cartas/phrases.py`.
Facts share cached parts, so read them and don't change them.
"""
