"""How the game reaches Cartas' engine: in this process, or through a server."""
