"""The mods that are on: their content, translations and scores, and what is wrong with them."""
