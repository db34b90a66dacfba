"""What every screen of Cartas is built from."""
