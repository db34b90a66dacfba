"""Where Cartas' engine runs: in this process, or on a server through its REST API."""
