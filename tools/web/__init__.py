"""Building the two web pages."""
