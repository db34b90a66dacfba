"""A card as the player reads it: its face, its tooltip and its inspector."""
