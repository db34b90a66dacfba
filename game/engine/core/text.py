"""Text as editors save it."""

_UTF16_LE_MARK = b"\xff\xfe"
_UTF16_BE_MARK = b"\xfe\xff"


def decode_text(data: bytes) -> str:
    """Reads UTF-8 or UTF-16, with or without a BOM. A byte that fits neither becomes U+FFFD."""
    # Browser runtimes lack the "utf-8-sig" codec, so marks are handled here.
    if data.startswith((_UTF16_LE_MARK, _UTF16_BE_MARK)):
        text = data.decode("utf-16", "replace")
    elif data[1:2] == b"\0":
        text = (_UTF16_LE_MARK + data).decode("utf-16", "replace")
    elif data[:1] == b"\0":
        text = (_UTF16_BE_MARK + data).decode("utf-16", "replace")
    else:
        text = data.decode("utf-8", "replace")
    return text.lstrip("\ufeff")
