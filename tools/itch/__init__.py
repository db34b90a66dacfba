"""What the itch.io form asks for: a cover, screenshots, a GIF and the page's text."""
