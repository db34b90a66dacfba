"""JokenGhost's screens. They send commands to the rules, and animate the events."""
