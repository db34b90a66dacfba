"""The pixel skin: a grid of dots, drawables on it, and the form that screens are built in."""
