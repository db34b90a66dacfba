"""What the server prints as it starts: where it is and, on a network, a QR code for phones."""

import sys
from ipaddress import IPv4Address
from itertools import zip_longest

import ifaddr
import segno

from game.server.database_url import shown
from game.server.services import Services

_EVERYWHERE = ("0.0.0.0", "::")
# Bridges, containers and tunnels, which a phone on the Wi-Fi can't reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def banner(services: Services, port: int) -> str:
    host, page = services.settings.host, services.settings.page_url or services.settings.page
    lines = [
        f"Serving at {_url('127.0.0.1' if host in _EVERYWHERE else host, port)} (Ctrl+C stops it)",
        f"Database: {shown(services.database.url)} ({services.database.durability()})",
        f"Page: {page or 'none'}",
    ]
    if host in _EVERYWHERE:
        urls = [_url(address, port) for address in network_addresses()]
        lines.append(f"On this network: {' or '.join(urls) or 'no address was found'}")
        if urls and page:
            lines.append(qr_code(urls[0]))
    encoding = sys.stdout.encoding or "ascii"
    return "\n".join(lines).encode(encoding, "replace").decode(encoding)


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home network's first."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        is_virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                is_home_network = str(address).startswith("192.168.")
                found.append((is_virtual, not is_home_network, not address.is_private, address))
    return [str(entry[-1]) for entry in sorted(found)]


def qr_code(url: str) -> str:
    """Two rows to a line. Black on white, so that it scans on a terminal of any colours."""
    rows = list(segno.make_qr(url).matrix_iter(border=3))
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    lines = ("".join(" ▄▀█"[2 * a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)
    return "\n".join(f"\x1b[30;107m{line}\x1b[0m" for line in lines)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
