"""The mods that a player has added: keeping them, switching them, and playing with them."""
