import json
from pathlib import Path

import pytest

from game.cartas.links.local import LocalLink
from game.cartas.links.saves import CHUNK, KEY
from game.cartas.session.link import RefusalError
from game.core.records import seal
from game.host.folder_storage import FolderStorage
from game.host.headless import MemoryStorage
from game.host.storage import Cause, StorageError
from tests.cartas.engine.scenarios import SHIPPED, edited
from tools.cartas_bots import BOTS, envelope

SAMPLE = Path(__file__).with_name("save_v1.json")


def started(storage, commands=0, content=SHIPPED):
    link = LocalLink(storage, lambda: content)
    list(link.resume())
    list(link.start("7"))
    for _ in range(commands):
        step(link)
    return link


def step(link):
    run = link.journal.run
    list(link.submit(envelope(run, BOTS["wall"](link.gateway, run))))


def resumed(storage):
    link = LocalLink(storage, lambda: SHIPPED)
    list(link.resume())
    return link


def with_snapshot(text, change):
    body = json.loads(text)["body"]
    snapshot = json.loads(body["snapshot"])
    change(snapshot["state"])
    return seal("cartas-run", 1, body | {"snapshot": json.dumps(snapshot)})


def test_every_command_is_saved_with_its_log():
    link = started(storage := MemoryStorage())
    for _ in range(CHUNK + 3):
        step(link)
        saved = resumed(storage).journal
        assert (saved.run.state_hash, saved.log) == (link.journal.run.state_hash, link.journal.log)
    assert saved.verify()


def test_a_save_of_the_first_release_opens_and_plays_on():
    storage = MemoryStorage()
    storage.texts = json.loads(SAMPLE.read_text())
    link = resumed(storage)
    assert (link.seed, link.journal.run.sequence) == ("7", 3)
    step(link)
    assert resumed(storage).journal.verify()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: "", "danificada"),
        (lambda text: text[: len(text) // 2], "danificada"),
        (lambda text: seal("cartas-run", 1, [1]), "danificada"),
        (lambda text: with_snapshot(text, lambda state: state.update(seed=8)), "danificada"),
        (lambda text: with_snapshot(text, lambda s: s.update(engineVersion=29)), "outra versão"),
        (lambda text: text.replace('"version":1', '"version":2', 1), "mais nova"),
        (lambda text: seal("jokenghost", 1, {}), "não é uma jornada"),
        (lambda text: text + " " * 1_000_000, "1 MB"),
    ],
)
def test_a_refused_save_is_left_untouched_even_by_a_new_run(spoil, words):
    started(storage := MemoryStorage(), 2)
    storage.texts[KEY] = spoil(storage.texts[KEY])
    before, link = dict(storage.texts), LocalLink(storage, lambda: SHIPPED)
    with pytest.raises(RefusalError, match=words):
        list(link.resume())
    assert storage.texts == before
    list(link.start("1"))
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
    link = started(storage := MemoryStorage(), 3)
    storage.texts[next(key for key in storage.texts if ".log." in key)] = '["x", 1'
    assert resumed(storage).journal.run.state_hash == link.journal.run.state_hash


def test_files_saved_again_by_an_editor_still_open(tmp_path):
    other = edited(lambda kinds: kinds["worlds"]["world1"]["hero"].update(gold=5))
    link = started(storage := FolderStorage(tmp_path), 3, other)
    for file in tmp_path.iterdir():
        text = json.dumps(json.loads(file.read_text()), indent=2, ensure_ascii=False)
        file.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    saved = resumed(storage).journal
    assert saved.run.state_hash == link.journal.run.state_hash and saved.verify()


def test_a_window_does_not_write_over_what_another_saved():
    first = started(storage := MemoryStorage())
    step(second := resumed(storage))
    before = dict(storage.texts)
    step(first)
    assert "outra aba" in first.unsaved and second.unsaved is None and storage.texts == before


def test_saving_catches_up_once_there_is_room_again():
    link = started(storage := MemoryStorage(), CHUNK - 2)

    def refuse(key, text):
        raise StorageError(Cause.FULL)

    storage.write = refuse
    for _ in range(4):
        step(link)
    assert "espaço" in link.unsaved and resumed(storage).journal.run.sequence == CHUNK - 2
    del storage.write
    step(link)
    assert link.unsaved is None and resumed(storage).journal.log == link.journal.log


def test_a_new_run_leaves_nothing_of_the_one_that_it_replaces():
    other = edited(lambda kinds: kinds["worlds"]["world1"]["hero"].update(gold=5))
    started(storage := MemoryStorage(), CHUNK + 1, other)
    started(storage)
    assert sorted(key.split(".")[1] for key in storage.texts) == ["content", "run"]
