"""The title screen that leads to the games."""
