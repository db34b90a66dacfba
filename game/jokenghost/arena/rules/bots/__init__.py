"""Treino's computer hunters. Each sees only its seat's view, and the public ruleset."""
