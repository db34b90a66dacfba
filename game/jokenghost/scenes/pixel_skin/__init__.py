"""The pixel skin: a grid of dots, marks on it, and the form that screens are built in."""
