"""The rules of Cartas: pure, seeded and integer. `api` is the public surface."""
