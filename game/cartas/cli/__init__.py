"""The `clareira cartas …` commands, for the authors of mods."""
