"""The game's tables and texts. Figures and texts live apart, so that each loads when needed."""
