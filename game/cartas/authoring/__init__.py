"""For the author of a mod, on the desktop: playing a folder while it is being edited."""
