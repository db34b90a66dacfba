"""What was played on a released engine goes on when the engine's version rises."""

import json
import shutil

import pytest

from game.cartas.backends.local import LocalBackend
from game.cartas.engine import versions
from game.cartas.engine.api import Content, EngineError, Run
from game.cartas.mods.mod_set import load_content
from game.engine.host.headless import MemoryStorage
from tests.cartas.backends.test_saves import started, step
from tests.cartas.engine.scenarios import FOLDER, V30, Loaded
from tests.server.cartas.playing import RemoteRun
from tools.cartas_bots import envelope


@pytest.fixture
def next_release(monkeypatch, tmp_path):
    """Raises the version, and gives a package of content that needs it."""

    def release():
        version = versions.ENGINE_VERSION + 1
        monkeypatch.setattr(versions, "ENGINE_VERSION", version)
        package = shutil.copytree(FOLDER, tmp_path / "package")
        manifest = json.loads((package / "package.json").read_text("utf-8"))
        (package / "package.json").write_text(json.dumps(manifest | {"engineVersion": version}))
        return package

    return release


def finished(backend):
    while backend.journal.run.status == "Active":
        step(backend)
    return backend.journal


def resumed(storage, content):
    backend = LocalBackend(storage, Loaded(content))
    list(backend.resume())
    return backend


def test_an_older_run_opens_finishes_and_replays_to_the_same_hashes(next_release):
    started(storage := MemoryStorage(), 5)
    expected = finished(started(MemoryStorage())).run.state_hash
    journal = finished(resumed(storage, load_content(next_release())))
    assert journal.run.state_hash == expected and journal.verify()


def test_an_older_package_keeps_its_revision_and_starts_the_same_runs(next_release):
    expected = started(MemoryStorage(), 3).journal.run.state_hash
    next_release()
    content = load_content(FOLDER)
    assert content.revision == V30.revision
    assert started(MemoryStorage(), 3, content).journal.run.state_hash == expected


def test_stored_content_keeps_its_revision_when_the_engine_gains_a_default():
    older = json.loads(V30.text)
    card = next(iter(older["kinds"]["cards"].values()))
    # As if this field had been added, with its default, after the content was stored.
    del card["presentation"]["description"]
    content = Content.from_text(json.dumps(older))
    assert json.loads(content.text) == older
    assert content.cards[card["cardId"]]["presentation"]["description"] == ""


def test_a_run_that_adopts_newer_content_is_refused_by_the_older_engine(next_release, monkeypatch):
    started(storage := MemoryStorage())
    backend = resumed(storage, load_content(next_release()))
    run = backend.journal.run
    list(backend.submit(envelope(run, backend.gateway.view(run)["adoptRevision"])))
    assert backend.journal.verify()
    monkeypatch.undo()
    with pytest.raises(EngineError) as refusal:
        Run.restore(backend.journal.run.snapshot())
    assert refusal.value.code == "UNSUPPORTED_ENGINE_VERSION"


def test_a_server_plays_on_an_older_run(serve, sqlite_url, next_release):
    old = serve(sqlite_url)
    run, twin = RemoteRun(old.http), RemoteRun(old.http)
    expected = twin.send(twin.envelope()).json()["stateHash"]
    old.stop()
    run.http = serve(sqlite_url, content=next_release()).http
    assert run.send(run.envelope()).json()["stateHash"] == expected
    assert RemoteRun(run.http).created["engineVersion"] > run.ask()["engineVersion"]
