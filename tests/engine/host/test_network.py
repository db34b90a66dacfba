import socket

import pytest

from game.engine.host.headless import HeadlessHost
from game.engine.host.network import Closed, Message, Opened
from game.engine.host.server_address import is_blocked, parse_server, socket_address
from game.engine.host.viewport import Viewport
from game.engine.launcher import read_address
from game.games import BUILT_IN
from game.jokenghost.arena.invitations import room_link
from game.packer import PackError
from game.packer.config import page_config
from game.packer.html import page_html
from tests.engine.host.peers import eventually, http_peer, socket_peer


@pytest.fixture
def host():
    return HeadlessHost(Viewport(200, 200))


@pytest.fixture
def deaf_port():
    """Ours, and never listening."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@pytest.mark.parametrize("status", [200, 409])
def test_a_reply_carries_its_status_text_and_headers(host, status):
    with http_peer() as address:
        request = host.request("POST", f"{address}/{status}", "ação", {"Content-Type": "a/b"})
        reply = eventually(request.poll)
    assert (reply.status, reply.text, reply.headers["content-type"]) == (status, "AÇÃO", "a/b")
    assert request.poll() is reply


def test_a_silent_server_holds_no_frame_and_times_out(host):
    with http_peer() as address:
        patient = host.request("POST", f"{address}/mute", "a")
        hasty = host.request("POST", f"{address}/mute", "a", timeout=0.05)
        assert eventually(hasty.poll).status == 0
        assert patient.poll() is None


def test_a_missing_server_or_a_bad_address_is_an_answer_and_no_error(host, deaf_port):
    for address in (f"://127.0.0.1:{deaf_port}/", "://"):
        assert eventually(host.request("GET", "http" + address).poll).status == 0
        assert eventually(host.connect("ws" + address).receive) == [Closed(1006)]


def test_a_socket_keeps_the_order_and_ends_with_the_servers_code(host):
    events = []
    with socket_peer() as (address, _):
        line = host.connect(address)
        assert eventually(line.receive) == [Opened()]
        assert all(line.send(text) for text in ("olá", "👻", "tchau"))
        eventually(lambda: events.extend(line.receive()) or len(events) == 3)
    assert events == [Message("OLÁ"), Message("👻"), Closed(4001)]
    assert not line.send("tarde")


def test_a_closed_socket_says_goodbye_and_then_nothing(host):
    with socket_peer() as (address, codes):
        line = host.connect(address)
        eventually(line.receive)
        line.send("eco")
        line.close()
        assert eventually(lambda: codes) == [1000]
    assert (line.receive(), line.send("a")) == ([], False)


@pytest.mark.parametrize(
    ("typed", "server"),
    [
        (" 192.168.0.5:8000\r\n", "http://192.168.0.5:8000"),
        ("Arena.Example.com", "https://arena.example.com"),
        ("sala.local", "http://sala.local"),
        ("[::1]:8000", "http://[::1]:8000"),
        ("WSS://example.com/Jogo/", "https://example.com/Jogo"),
        ("http://10.0.0.2:8000/index.html?jogo=jokenghost&sala=K7", "http://10.0.0.2:8000"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, server):
    assert parse_server(typed) == parse_server(server) == server


@pytest.mark.parametrize(
    "typed", ["", "http://", "ftp://a", "a b", "a:0", "a:70000", "a..b", 'a/"', "u@a", "a" * 201]
)
def test_anything_else_is_refused(typed):
    with pytest.raises(ValueError, match="such as"):
        parse_server(typed)


def test_sockets_follow_the_scheme_and_a_secure_page_needs_a_secure_server():
    assert socket_address("https://a.example/x", "/ws") == "wss://a.example/x/ws"
    assert is_blocked("https://a.example/", "http://192.168.0.5")
    assert not is_blocked("https://a.example/", "http://127.0.0.1:8000")
    assert not is_blocked("http://a.example/", "http://192.168.0.5")


def test_a_room_link_opens_jokenghost_in_that_room():
    assert room_link("http://a/", "K7QX2") == "http://a/?jogo=jokenghost&sala=K7QX2"
    options = read_address(BUILT_IN, {"sala": " K7QX2", "server": "http://other.example"})
    assert options == ("jokenghost", {"room": "K7QX2"})


def test_a_build_holds_its_server_apart_from_the_querys_defaults():
    html = page_html("", page_config({"SERVER": "arena.example.com/"}))
    assert '<meta name="clareira-server" content="https://arena.example.com">' in html
    assert "const DEFAULTS = {};" in html
    with pytest.raises(PackError, match="SERVER must be"):
        page_config({"SERVER": '"><script>'})
