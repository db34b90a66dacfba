"""A run: its start, its maps, and the fights and stops on them."""
