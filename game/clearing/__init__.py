"""The clearing: its scenery, its light and the backdrop painted from them."""
