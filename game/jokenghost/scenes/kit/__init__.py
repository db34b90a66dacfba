"""What every screen is built from: a grid of dots, marks on it, forms and windows."""
