"""The server's address, as people type or paste it."""

import re

MAX_ADDRESS = 200
_ADDRESS = (
    r"(?:(?P<scheme>https?|wss?)://)?"
    r"(?P<name>[a-z0-9](?:[a-z0-9._-]*[a-z0-9])?|\[[0-9a-f:.]+\])"
    r"(?::(?P<port>[0-9]{1,5}))?"
    r"(?P<path>/[a-z0-9._~%/-]*)?(?:[?#]\S*)?"
)


def parse_server(text: str) -> str:
    """The address with its scheme, and with no query or closing slash. Raises ValueError.

    With no scheme, a public name gets https; a port, a number or a local name gets http.
    """
    is_short = len(text) <= MAX_ADDRESS
    match = re.fullmatch(_ADDRESS, text.strip(), re.IGNORECASE | re.ASCII) if is_short else None
    if match is None or not 0 < int(match["port"] or 1) < 65536 or ".." in match["name"]:
        raise ValueError(f"must be an address such as http://192.168.0.5:8000, not {text[:80]!r}")
    name, port = match["name"].lower(), f":{match['port']}" if match["port"] else ""
    is_public = not port and "." in name and name[-1].isalpha() and not name.endswith(".local")
    scheme = (match["scheme"] or ("https" if is_public else "http")).lower().replace("ws", "http")
    path = (match["path"] or "").removesuffix("/index.html").rstrip("/")
    return f"{scheme}://{name}{port}{path}"


def socket_address(server: str, path: str) -> str:
    return "ws" + server.removeprefix("http") + path


def is_blocked(page_origin: str | None, server: str) -> bool:
    """Whether a browser would block the page's requests: an https page may use only https."""
    is_loopback = re.match(r"http://(localhost|127\.0\.0\.1|\[::1\])(:|/|$)", server)
    return (
        (page_origin or "").startswith("https:") and server.startswith("http:") and not is_loopback
    )
