"""Loading and checking a set of mods. `installed` has those that a player added in the game."""
