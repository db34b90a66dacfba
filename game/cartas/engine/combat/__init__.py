"""Combat: the calculation, effects, triggers, piles and turns."""
