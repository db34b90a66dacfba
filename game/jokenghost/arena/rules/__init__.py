"""The Arena's rules and tables, which the game and the server share. Start at `match`."""
