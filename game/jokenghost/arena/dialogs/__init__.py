"""The Arena's dialogs: what a player has, wears and has won."""
