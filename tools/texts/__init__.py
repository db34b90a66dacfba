"""Extracts the games' texts, updates the PO files, and checks them."""
