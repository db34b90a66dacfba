"""A device's history, mods and run of engine 31, as they were first stored. Never edit the sample.

It won once with the Benzedeira, lost once with the Guardiã, added the example mod, and stopped in
the middle of a fight.
"""

import json
import lzma
from base64 import b64decode
from pathlib import Path

import pytest

from game.cartas.session.player_record_store import RecordStore
from game.engine.core.incremental_work import finished
from tests.cartas.mods.device import Device
from tools.cartas_bots import envelope

SAMPLE = Path(__file__).with_name("samples") / "device_engine31.json.xz"


@pytest.fixture
def device():
    stored, device = json.loads(lzma.decompress(SAMPLE.read_bytes())), Device()
    device.storage.texts = stored["texts"]
    device.blobs.files = {key: b64decode(data) for key, data in stored["blobs"].items()}
    return device


def test_its_history_opens_whole(device):
    records = (store := RecordStore(device.storage)).read()
    assert (store.notice, records.renown, records.wins) == (None, 6_233, {"healer": 1})
    lost, won = records.runs
    assert (won.hero.name, won.status, won.score) == ("Benzedeira", "Won", 3_070)
    assert (lost.seed, lost.level, lost.world, lost.floor) == ("saci", 10, "Mundo 3: O Sertão", 7)
    assert lost.setup == {"heroId": "guardian", "level": 10, "renown": 0}
    assert lost.deck[:2] == (
        ("Golpe", "strike", 3, ()),
        ("Golpe", "strike", 1, ("Dente de Morcego",)),
    )
    assert (len(lost.deck), lost.relics[0].name) == (21, "Semente-Mãe")


def test_its_mod_is_on_and_its_run_replays_and_goes_on_with_the_mods_art(device):
    assert list(device.visit().states().values()) == [(True, None)]
    assert "tamandua" in device.loader.content().enemies
    assert device.mods.run_media.catalogue.has("enemies", "tamandua")
    backend = device.backend
    run = backend.journal.run
    assert (backend.seed, backend.is_recovered, run.state_hash[:16]) == (
        "roda",
        False,
        "b6c88f5c6dc93582",
    )
    assert backend.journal.verify()
    finished(backend.submit(envelope(run, backend.gateway.available_commands(run)["commands"][0])))
    assert device.visit().backend.journal.run.sequence == run.sequence + 1
