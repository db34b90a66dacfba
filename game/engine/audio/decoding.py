"""From the bytes of a file, however an editor saved them, to lines of text."""

import re

from game.engine.audio.score import MAX_BYTES, Problem, ScoreError

_LITTLE_ENDIAN, _BIG_ENDIAN = b"\xff\xfe", b"\xfe\xff"
# The browser has no cp1252 codec. It differs from Latin-1 only in these 32 places.
_WINDOWS_1252 = dict(enumerate("€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ", 0x80))
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def lines_of(data: bytes) -> list[str]:
    if len(data) > MAX_BYTES:
        raise ScoreError(Problem(None, f"too large: a score may have {MAX_BYTES // 1024} kB"))
    # Files that were joined have a BOM in the middle, and DOS ended a file with Ctrl-Z.
    text = _decoded(data).replace("\ufeff", "").rstrip("\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        cause = f"line {line} has the control character {ord(control[0]):#04x}"
        raise ScoreError(Problem(None, f"not a score: {cause}; is this a binary file?"))
    return text.split("\n")


def _decoded(data: bytes) -> str:
    if data.startswith((_LITTLE_ENDIAN, _BIG_ENDIAN)):
        return data.decode("utf-16", "replace")
    # Without a BOM, UTF-16 shows in the zero half of each ASCII character.
    for mark, high_bytes in (_LITTLE_ENDIAN, data[1::2]), (_BIG_ENDIAN, data[::2]):
        if high_bytes.count(0) * 2 > len(high_bytes):
            return (mark + data).decode("utf-16", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.removeprefix(b"\xef\xbb\xbf").decode("latin-1").translate(_WINDOWS_1252)
