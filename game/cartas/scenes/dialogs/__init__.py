"""The dialogs of a run and of the title."""
