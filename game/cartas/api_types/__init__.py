"""The types of all that the engine publishes. The engine, the server and the client share them.

A member named `…Phrase` is its sentence as a code with values: see `game/cartas/phrases.py`.
Facts share cached parts, so read them and don't change them.
"""
