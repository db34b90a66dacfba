"""Packs games into web pages. It ships in the wheel, and is never itself packed."""


class PackError(Exception):
    """Shown as one line, without a traceback."""
