"""Building, linting and serving the web pages from a checkout."""
