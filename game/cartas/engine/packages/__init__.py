"""Packages of content: reading them from folders and zips, and merging several."""
