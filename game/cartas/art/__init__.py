"""The pictures and sounds of Cartas. Nothing here knows a rule."""
