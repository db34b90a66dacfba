"""The glass skin: frosted panes and smooth text. Subclass GlassScreen to use it."""
