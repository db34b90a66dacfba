"""Bots that play any content, and the simulator that measures balance with them."""
