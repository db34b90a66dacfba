"""Ânima do Cristal."""
