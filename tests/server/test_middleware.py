import socket

import pytest
from fastapi import APIRouter, WebSocket
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from game.server import app, middleware
from game.server.connections import _text_header
from game.server.json_limits import MAX_BODY
from game.server.origins import parse_origins
from game.server.request_body import Body
from tests.server.served import refusal

ITCH = "https://html-classic.itch.zone"


class Note(Body):
    some_text: str


def echoes(_):
    routes = APIRouter()

    @routes.post("/api/echo")
    async def echo(note: Note):
        return note.some_text

    @routes.websocket("/api/socket")
    async def echo_socket(peer: WebSocket):
        await peer.accept()
        async for text in peer.iter_text():
            await peer.send_text(text)

    return routes


@pytest.fixture(autouse=True)
def only_echoes(monkeypatch):
    monkeypatch.setattr(app, "ROUTERS", [echoes])


def note_of_size(size):
    return b'{"someText": "%s"}' % (b"a" * (size - 16))


def first_line_of_reply(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as line:
        line.sendall(request)
        return line.makefile().readline().strip()


def test_a_body_may_have_64_kb_and_no_more(serve):
    http = serve().http
    assert http.post("/api/echo", content=note_of_size(MAX_BODY)).status_code == 200
    over = note_of_size(MAX_BODY + 1)
    for content in (over, iter([over[:40_000], over[40_000:]])):
        assert refusal(http.post("/api/echo", content=content)) == (413, "TOO_LARGE")


def test_a_huge_body_is_refused_before_it_is_sent(serve):
    head = b"POST /api/echo HTTP/1.1\r\nHost: x\r\nContent-Length: 9000000000\r\n\r\n"
    assert first_line_of_reply(serve(), head).startswith("HTTP/1.1 413")


def test_headers_that_never_end_are_cut_off(serve):
    head = b"GET /healthz HTTP/1.1\r\nHost: x\r\nCookie: " + b"a" * 20_000
    assert first_line_of_reply(serve(), head).startswith("HTTP/1.1 400")


def test_a_client_that_offers_http_2_keeps_its_body(serve):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    assert serve().http.post("/api/echo", json={"someText": "oi"}, headers=offer).json() == "oi"


def test_a_body_that_never_ends_is_given_up_on(serve, monkeypatch):
    monkeypatch.setattr(middleware, "BODY_SECONDS", 0.05)
    head = b"POST /api/echo HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"
    assert first_line_of_reply(serve(), head).startswith("HTTP/1.1 408")


def test_a_body_is_json_whatever_its_label(serve):
    label = {"Content-Type": "application/x-www-form-urlencoded"}
    body = '{"someText":\r\n"olá"}'.encode("utf-8-sig")
    assert serve().http.post("/api/echo", content=body, headers=label).json() == "olá"


def test_every_refusal_is_a_problem_that_names_its_cause(serve):
    http = serve().http
    assert refusal(http.post("/api/echo", content="[" * 5000)) == (400, "TOO_DEEP")
    assert refusal(http.get("/api/nothing")) == (404, "NOT_FOUND")
    assert refusal(http.get("/api/echo")) == (405, "METHOD_NOT_ALLOWED")
    assert refusal(misspelt := http.post("/api/echo", json={"sometext": ""})) == (400, "MALFORMED")
    assert "someText: Field required; body.sometext" in misspelt.json()["detail"]


def test_a_flood_is_told_when_to_come_back_in_a_way_that_a_page_can_read(serve, clock):
    http = serve(clock=clock, rate=2).http
    replies = [http.get("/healthz", headers={"Origin": ITCH}) for _ in range(9)]
    assert [reply.status_code for reply in replies[:8]] == [200] * 8
    assert refusal(replies[8]) == (429, "TOO_FAST")
    assert replies[8].headers["Retry-After"] == "1"
    assert replies[8].headers["Access-Control-Allow-Origin"] == ITCH
    clock.advance(1000)
    assert http.get("/healthz").status_code == 200


@pytest.mark.parametrize(("proxies", "other_client"), [(0, 429), (1, 200)])
def test_only_what_a_declared_proxy_wrote_names_the_client(serve, clock, proxies, other_client):
    http = serve(clock=clock, rate=1, proxies=proxies).http

    def status(chain):
        return http.get("/healthz", headers={"X-Forwarded-For": chain}).status_code

    assert [status(f"192.0.2.{n}, 198.51.100.1") for n in range(5)] == [200] * 4 + [429]
    assert status("198.51.100.2") == other_client
    clock.advance(1000)
    told = http.get("/healthz", headers={"X-Forwarded-For": "192.0.2.1, 198.51.100.3"}).headers
    assert told["X-Client-Address"] == ("198.51.100.3" if proxies else "127.0.0.1")


def test_by_default_its_own_page_loopback_and_itch_are_let_in(serve):
    http = serve().http
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type,x-request-id",
    }
    for origin in (ITCH, "https://ana.itch.io", "http://localhost:5173", "http://127.0.0.1"):
        preflight = http.options("/api/echo", headers={"Origin": origin, **asking})
        assert (preflight.status_code, preflight.headers["Access-Control-Allow-Origin"]) == (
            200,
            origin,
        )
    own = {"Origin": "http://jogo.example:8000", "Host": "jogo.example:8000"}
    assert http.get("/healthz", headers=own).status_code == 200
    for origin in ("https://x.example", "https://a.itch.zone.example", "https://aitch.io", "null"):
        for method in ("GET", "OPTIONS"):
            reply = http.request(method, "/healthz", headers={"Origin": origin, **asking})
            assert refusal(reply) == (403, "ORIGIN_NOT_ALLOWED")


def test_origins_are_taken_as_people_type_them(serve):
    http = serve(origins=parse_origins("https://Jogo.example:443/, https://*.site.example")).http
    origins = ("https://jogo.example", "https://a.site.example", "http://jogo.example", ITCH)
    statuses = [http.get("/healthz", headers={"Origin": origin}).status_code for origin in origins]
    assert statuses == [200, 200, 403, 403]
    assert serve(origins=("*",)).http.get("/healthz", headers={"Origin": "null"}).is_success


def test_a_socket_is_held_to_the_same_origins_and_size(serve):
    address = f"{serve().ws_url}/api/socket"
    with pytest.raises(InvalidStatus, match="403"):
        connect(address, origin="https://x.example", proxy=None).close()
    with connect(address, origin=ITCH, proxy=None) as peer:
        peer.send("a" * MAX_BODY)
        assert len(peer.recv()) == MAX_BODY
        peer.send("a" * (MAX_BODY + 1))
        with pytest.raises(ConnectionClosedError, match="1009"):
            peer.recv()


def test_health_follows_the_database_down_and_up(serve, postgres, postgres_url):
    http = serve(postgres_url).http
    assert http.get("/healthz").json() == {"status": "ok"}
    postgres.stop()
    assert refusal(down := http.get("/healthz")) == (503, "DATABASE_UNAVAILABLE")
    assert down.headers["Retry-After"] == "2"
    postgres.start()
    assert http.head("/healthz").status_code == 200


def test_each_kind_of_request_has_its_own_allowance_at_an_address(serve, clock):
    server = serve(clock=clock, rate=1)

    def allowed(count, path, **headers):
        replies = (server.http.get(path, headers=headers) for _ in range(count))
        return sum(reply.status_code != 429 for reply in replies)

    assert allowed(6, "/api/nothing") == 4
    assert [allowed(6, "/api/nothing", Authorization=token) for token in "abcde"] == [4] * 4 + [0]
    assert allowed(130, "/") == 120
    for _ in range(20):
        with connect(f"{server.ws_url}/api/socket", proxy=None):
            pass
    with (
        connect(f"{server.ws_url}/api/socket", proxy=None) as limited,
        pytest.raises(ConnectionClosedError, match="1013"),
    ):
        limited.recv()


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_our_frames_are_the_librarys(size):
    text = b"a" * size
    assert _text_header(size) + text == Frame(Opcode.TEXT, text).serialize(mask=False)
