"""The host on Linux, Windows and macOS."""
