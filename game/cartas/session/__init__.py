"""The client's side of a run, with the player's options and records. It knows no rule."""
