import json
import lzma
from pathlib import Path

import pytest

from game.cartas.backends.local import LocalBackend
from game.cartas.saves.log_and_content import CHUNK
from game.cartas.saves.run_saves import KEY
from game.cartas.session.backend import RefusalError
from game.cartas.session.save_notices import Notice
from game.engine.core.records import seal
from game.engine.host.desktop.storage import FolderStorage
from game.engine.host.headless import MemoryStorage
from game.engine.host.storage import Cause, StorageError
from tests.cartas.engine.scenarios import V30, Loaded, edited
from tools.cartas_bots import BOTS, envelope

SAMPLE = Path(__file__).with_name("save_v1.json")
RELEASED = Path(__file__).parents[2] / "stored/samples/91fccc4/cartas/storage.json.xz"


def started(storage, commands=0, content=V30):
    backend = LocalBackend(storage, Loaded(content))
    list(backend.resume())
    list(backend.start("7"))
    for _ in range(commands):
        step(backend)
    return backend


def step(backend):
    run = backend.journal.run
    list(backend.submit(envelope(run, BOTS["good"](backend.gateway, run))))


def test_a_damaged_run_is_rebuilt_with_the_setup_that_it_began_with():
    backend = LocalBackend(storage := MemoryStorage(), Loaded(V30))
    list(backend.resume())
    list(backend.start("7", setup={"encounterId": "wasps", "deck": ["gust+keen_eye"] * 5}))
    step(backend)
    storage.texts = {key: text for key, text in storage.texts.items() if "backup" not in key}
    storage.texts["cartas.run"] = storage.texts["cartas.run"][:-40]
    assert resumed(storage).journal.run.state_hash == backend.journal.run.state_hash


def resumed(storage):
    backend = LocalBackend(storage, Loaded(V30))
    list(backend.resume())
    return backend


def with_snapshot(text, change):
    body = json.loads(text)["body"]
    snapshot = json.loads(body["snapshot"])
    change(snapshot["state"])
    return seal("cartas-run", 1, body | {"snapshot": json.dumps(snapshot)})


def test_every_command_is_saved_with_its_log():
    backend = started(storage := MemoryStorage())
    for _ in range(CHUNK + 3):
        step(backend)
        saved = resumed(storage).journal
        assert (saved.run.state_hash, saved.log) == (
            backend.journal.run.state_hash,
            backend.journal.log,
        )
    assert saved.verify()


def test_a_save_of_the_first_release_opens_and_plays_on():
    storage = MemoryStorage()
    storage.texts = json.loads(SAMPLE.read_text())
    backend = resumed(storage)
    assert (backend.seed, backend.journal.run.sequence) == ("7", 3)
    step(backend)
    assert resumed(storage).journal.verify()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: with_snapshot(text, lambda s: s.update(engineVersion=99)), "mais nova"),
        (lambda text: text.replace('"version":1', '"version":2', 1), "mais nova"),
        (lambda text: seal("jokenghost", 1, {}), "não é uma jornada"),
        (lambda text: text + " " * 1_000_000, "1 MB"),
    ],
)
def test_a_refused_save_is_left_untouched_even_by_a_new_run(spoil, words):
    started(storage := MemoryStorage(), 2)
    storage.texts[KEY] = spoil(storage.texts[KEY])
    before, backend = dict(storage.texts), LocalBackend(storage, Loaded(V30))
    with pytest.raises(RefusalError, match=words):
        list(backend.resume())
    assert storage.texts == before
    list(backend.start("1", replace=True))
    del before[f"{KEY}.backup"]
    before[f"{KEY}.unreadable1"] = before.pop(KEY)
    assert before.items() <= storage.texts.items()


def test_a_save_carries_its_content_and_is_refused_without_it():
    other = edited(lambda kinds: kinds["worlds"]["world1"]["hero"].update(gold=5))
    started(storage := MemoryStorage(), content=other)
    assert resumed(storage).journal.run.revision == other.revision
    storage.texts = {key: text for key, text in storage.texts.items() if "content" not in key}
    with pytest.raises(RefusalError, match="Falta o conteúdo"):
        resumed(storage)


def test_a_damaged_log_does_not_lose_the_run():
    backend = started(storage := MemoryStorage(), 3)
    storage.texts[next(key for key in storage.texts if ".log." in key)] = '["x", 1'
    assert resumed(storage).journal.run.state_hash == backend.journal.run.state_hash


def test_files_saved_again_by_an_editor_still_open(tmp_path):
    other = edited(lambda kinds: kinds["worlds"]["world1"]["hero"].update(gold=5))
    backend = started(storage := FolderStorage(tmp_path), 3, other)
    for file in tmp_path.iterdir():
        text = json.dumps(json.loads(file.read_text()), indent=2, ensure_ascii=False)
        file.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    saved = resumed(storage).journal
    assert saved.run.state_hash == backend.journal.run.state_hash and saved.verify()


def test_a_window_does_not_write_over_what_another_saved():
    first = started(storage := MemoryStorage())
    step(second := resumed(storage))
    before = dict(storage.texts)
    step(first)
    assert first.unsaved is Notice.CONFLICT and second.unsaved is None and storage.texts == before


def test_saving_catches_up_once_there_is_room_again():
    backend = started(storage := MemoryStorage(), CHUNK - 2)

    def refuse(key, text):
        raise StorageError(Cause.FULL)

    storage.write = refuse
    for _ in range(4):
        step(backend)
    assert backend.unsaved is Notice.FULL and resumed(storage).journal.run.sequence == CHUNK - 2
    del storage.write
    step(backend)
    assert backend.unsaved is None and resumed(storage).journal.log == backend.journal.log


def test_a_new_run_leaves_nothing_of_the_one_that_it_replaces():
    other = edited(lambda kinds: kinds["worlds"]["world1"]["hero"].update(gold=5))
    started(storage := MemoryStorage(), CHUNK + 1, other)
    started(storage)
    assert sorted(key.split(".")[1] for key in storage.texts) == ["content", "run", "run"]


def another_step(backend):
    """A legal command that `step` wouldn't choose."""
    run = backend.journal.run
    chosen = BOTS["good"](backend.gateway, run)
    commands = backend.gateway.available_commands(run)["commands"]
    others = (each for each in commands if each["payload"] != chosen["payload"])
    list(
        backend.submit(
            envelope(run, next(each for each in others if each["type"] != "ABANDON_RUN"))
        )
    )


def forked(storage):
    """Two windows that played one run apart, past the end of a chunk. The second isn't saved."""
    first, second = started(storage, 2), resumed(storage)
    step(first)
    another_step(second)
    for _ in range(CHUNK):
        step(first)
        step(second)
    assert first.journal.log[2] != second.journal.log[2]
    return first, second


def test_keeping_this_windows_run_never_mixes_two_logs():
    first, second = forked(storage := MemoryStorage())
    second.save(replace=True)
    step(second)
    step(first)
    saved = resumed(storage).journal
    assert (second.unsaved, first.unsaved) == (None, Notice.CONFLICT)
    assert saved.log == second.journal.log and saved.verify()
    assert sum(".log." in key for key in storage.texts) == 2


def test_the_other_windows_run_stays_whole_if_replacing_it_fails():
    _, second = forked(storage := MemoryStorage())
    before, write = dict(storage.texts), storage.write

    def refuse_the_snapshot(key, text):
        if key == KEY:
            raise StorageError(Cause.FULL)
        write(key, text)

    storage.write = refuse_the_snapshot
    second.save(replace=True)
    assert second.unsaved is Notice.FULL and storage.texts == before


def test_storage_that_was_cleared_under_a_run_gets_all_of_it_again():
    backend = started(storage := MemoryStorage(), CHUNK + 1)
    storage.texts.clear()
    step(backend)
    saved = resumed(storage).journal
    assert backend.unsaved is None and saved.log == backend.journal.log and saved.verify()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "",
        lambda text: text[: len(text) // 2],
        lambda text: seal("cartas-run", 1, [1]),
        lambda text: with_snapshot(text, lambda state: state.update(seed=8)),
    ],
)
def test_a_damaged_run_comes_back_from_its_backup_and_is_set_aside(spoil):
    played = started(storage := MemoryStorage(), 5).journal
    storage.texts[KEY] = damaged = spoil(storage.texts[KEY])
    assert resumed(storage).is_recovered and storage.texts[f"{KEY}.unreadable1"] == damaged
    again = resumed(storage)
    assert not again.is_recovered and again.journal.log == played.log and again.journal.verify()


def test_a_backup_that_fell_behind_catches_up_from_the_log():
    backend = started(storage := MemoryStorage(), 2)
    old = storage.texts[KEY]
    for _ in range(4):
        step(backend)
    storage.texts[f"{KEY}.backup"] = old
    del storage.texts[KEY]
    assert resumed(storage).journal.run.state_hash == backend.journal.run.state_hash


@pytest.mark.parametrize("length", [80, 300, -1])
def test_a_cut_save_of_the_first_release_is_rebuilt_from_its_log(length):
    storage = MemoryStorage()
    storage.texts = json.loads(SAMPLE.read_text())
    whole = resumed(storage).journal.run
    storage.texts[KEY] = storage.texts[KEY].rstrip()[:length]
    backend = resumed(storage)
    assert (backend.seed, backend.journal.run.state_hash) == ("7", whole.state_hash)
    step(backend)
    assert resumed(storage).journal.verify()


def test_a_run_with_neither_seed_nor_backup_is_refused_untouched():
    storage = MemoryStorage()
    storage.texts = json.loads(SAMPLE.read_text()) | {KEY: ""}
    before = dict(storage.texts)
    with pytest.raises(RefusalError, match="danificada"):
        resumed(storage)
    assert storage.texts == before


def test_an_exported_run_opens_where_its_content_is_unknown():
    other = edited(lambda kinds: kinds["worlds"]["world1"]["hero"].update(gold=5))
    played = started(MemoryStorage(), 5, other)
    list(resumed(storage := MemoryStorage()).import_file(played.export()))
    step(backend := resumed(storage))
    assert backend.journal.log[:5] == played.journal.log and backend.journal.verify()
    assert (backend.seed, backend.journal.run.revision) == ("7", other.revision)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data[:-50], "danificado"),
        (lambda data: data.replace(b'"seed":"7"', b'"seed":"8"'), "danificado"),
        (lambda data: b'{"a":' * 5000, "danificado"),
        (lambda data: data.replace(b'"version":1', b'"version":2', 1), "mais nova"),
        (lambda data: data + b" " * 1_000_000, "1 MB"),
        (lambda data: b"\x89PNG", "não é uma jornada"),
        (lambda data: seal("jokenghost", 1, {}).encode(), "não é uma jornada"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(spoil, words):
    backend = started(MemoryStorage())
    with pytest.raises(RefusalError, match=words):
        backend.check_file(spoil(backend.export()))


@pytest.mark.parametrize("case", ["map", "combat", "shop", "won", "modded"])
def test_a_played_run_of_the_first_release_is_rebuilt_when_cut_in_half(case):
    storage = MemoryStorage()
    storage.texts = json.loads(lzma.decompress(RELEASED.read_bytes()))[case]
    whole = resumed(storage)
    storage.texts[KEY] = storage.texts[KEY][: len(storage.texts[KEY]) // 2]
    backend = resumed(storage)
    assert backend.is_recovered and backend.seed == whole.seed
    assert backend.journal.run.state_hash == whole.journal.run.state_hash
