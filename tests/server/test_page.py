import os
import re
from pathlib import Path

import pytest

from game.cli import main
from game.packer.config import PageConfig
from game.packer.html import page_html
from game.server.page_routes import find_page
from tests.server.served import refusal

RUNTIME = b"\0asm" * 5000


@pytest.fixture
def build(tmp_path):
    (folder := tmp_path / "build/web").mkdir(parents=True)
    (folder / "index.html").write_text(page_html("", PageConfig()), "utf-8")
    (folder / "runtime.wasm").write_bytes(RUNTIME)
    return folder


def test_the_page_is_pointed_at_the_server_that_sent_it(serve, build):
    built = (build / "index.html").read_text("utf-8")
    tag = '<meta name="clareira-server" content="{}">'
    (build / "index.html").write_text(
        built.replace(tag.format(""), tag.format("https://x.example")), "utf-8"
    )
    http = serve(page=build).http
    for path in ("/", "/index.html", "/?jogo=cartas"):
        assert http.get(path).text == built.replace(tag.format(""), tag.format(".")) != built


def test_the_runtime_is_sent_compressed_once_and_again_when_it_changes(serve, build):
    http = serve(page=build).http
    first = http.get("/runtime.wasm")
    assert (first.content, first.headers["Content-Type"]) == (RUNTIME, "application/wasm")
    assert first.num_bytes_downloaded < 200
    plain = http.get("/runtime.wasm", headers={"Accept-Encoding": "identity"})
    assert plain.num_bytes_downloaded == len(RUNTIME)
    known = {"If-None-Match": first.headers["ETag"]}
    assert http.get("/runtime.wasm", headers=known).status_code == 304
    (build / "runtime.wasm").write_bytes(b"new")
    os.utime(build / "runtime.wasm", (0, 0))
    assert http.get("/runtime.wasm", headers=known).content == b"new"


def test_nothing_but_the_build_is_served(serve, build):
    for file in (build.parent / "notes.txt", build / ".env"):
        file.write_text("private")
    http = serve(page=build).http
    for path in ("/.env", "/%2e%2e/notes.txt", "/..%5cnotes.txt", "/%00", "/" + "a" * 5000):
        assert refusal(http.get(path)) == (404, "NOT_FOUND")


def test_the_offline_build_is_preferred(build, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_page() == build
    (offline := tmp_path / "build/offline").mkdir()
    assert find_page() == build
    (offline / "index.html").touch()
    assert find_page() == offline


def test_with_no_build_it_says_how_to_get_one(serve):
    assert "make serve LAN=1" in serve().http.get("/").text


def test_a_room_s_link_leads_to_the_published_page(serve, build):
    http = serve(page=build, page_url="https://jogos.example/clareira/").http
    for query in ("", "?jogo=jokenghost&sala=K7QX2"):
        reply = http.get(f"/{query}", follow_redirects=False)
        assert reply.headers["Location"] == f"https://jogos.example/clareira/{query}"


def test_the_blueprint_builds_a_page_where_the_server_looks_for_one(tmp_path, monkeypatch):
    blueprint = (Path(__file__).parents[2] / "render.yaml").read_text("utf-8")
    command = re.search(r"buildCommand: .*,web\]. && clareira (.*)", blueprint)[1]
    monkeypatch.chdir(tmp_path)
    assert main(command.split()) == 0
    assert find_page().is_relative_to(tmp_path)
