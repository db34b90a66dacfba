"""The windows that more than one screen opens."""
