"""Profiles and all that they own. The rest of the server comes in through `api`."""
