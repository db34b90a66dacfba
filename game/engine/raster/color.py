"""Colours as plain tuples, which cost less than pygame's objects in a loop."""

Color = tuple[int, int, int]
BLACK: Color = (0, 0, 0)
WHITE: Color = (255, 255, 255)


def rgb(code: int) -> Color:
    """The colour written 0xRRGGBB."""
    return code >> 16, code >> 8 & 255, code & 255


def dimmed(color: Color, factor: float) -> Color:
    red, green, blue = color
    return (
        min(255, int(red * factor)),
        min(255, int(green * factor)),
        min(255, int(blue * factor)),
    )


def mixed(start: Color, end: Color, share: float) -> Color:
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
        round(start[2] + (end[2] - start[2]) * share),
    )
