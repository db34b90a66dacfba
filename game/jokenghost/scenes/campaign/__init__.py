"""The campaign: its slots, map, story and results."""
