"""What comes between runs: choosing a hero, the daily run and the history."""
