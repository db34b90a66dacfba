"""The screens between fights: the map, its stops, and the end of the run."""
