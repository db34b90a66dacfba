"""JokenGhost: a turn-based RPG in which every blow is rock, paper or scissors."""
