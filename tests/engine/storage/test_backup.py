"""The backup file, and what restoring it changes in the storage."""

import json
import lzma
from pathlib import Path

import pytest

from game.engine.core.records import seal
from game.engine.descriptor import stored_keys_of
from game.engine.host.base import MAX_FILE_BYTES
from game.engine.host.desktop.storage import FolderStorage
from game.engine.host.headless import HeadlessHost, MemoryStorage
from game.engine.host.storage import Cause, StorageError
from game.engine.host.viewport import Viewport
from game.engine.storage.backup_file import (
    FORMAT,
    MAX_BYTES,
    MAX_KEYS,
    is_backup,
    read_backup,
    write_backup,
)
from game.engine.ui.backup_steps import BackupSteps
from game.games import BUILT_IN
from game.jokenghost.saves.arena_credentials import Credential
from game.jokenghost.saves.arena_device import DeviceStore

SLOT, RUN, SERVER = "jokenghost.slot1", "cartas.run", "https://arena.example"
TEXTS = {
    SLOT: '{"nome":"Ânima \\"x\\""}',
    f"{SLOT}.backup": "copy",
    f"{SLOT}.unreadable1": "{cut",
    "jokenghost.noite.records": "records",
    RUN: "run",
    "cartas.log.ab.0": "log",
    "cartas.content.cd": "content",
    "cartas.later_feature": "later",
}
FILE = write_backup(TEXTS)


class SmallStorage(MemoryStorage):
    room = 10**9

    def write(self, key, text):
        if sum(map(len, (self.texts | {key: text}).values())) > self.room:
            raise StorageError(Cause.FULL)
        super().write(key, text)


class Device:
    def __init__(self, texts=(), is_shared=False, **state):
        self.host = HeadlessHost(Viewport(8, 8))
        self.host.stored_keys = stored_keys_of(BUILT_IN)
        self.storage = self.host.storage = SmallStorage()
        self.storage.is_shared = is_shared
        self.texts = self.storage.texts
        self.texts.update(texts)
        self.messages = []
        self.dialog = BackupSteps(self.host, self.messages.append, **state)

    def press(self, key):
        next(choice for choice in self.dialog.choices if choice.key == key).action()
        return self

    def bring(self, data):
        self.dialog.receive(data)
        return self

    def backup(self):
        return self.press("save").host.offered.popitem()[1]


def test_a_backup_restores_everything_into_empty_storage_with_no_question():
    device = Device().bring(Device(TEXTS).backup())
    assert (device.texts, device.messages) == (TEXTS, ["O backup foi restaurado."])
    assert "nada de novo" in device.bring(FILE).dialog.text


def test_the_first_version_of_the_file_still_opens():
    data = b'{"kind":"clareira-backup","version":1,"hash":"af7b24756fe625a0",'
    data += b'"body":{"texts":{"cartas.run":"run"}}}'
    assert read_backup(data) == {RUN: "run"}


def test_files_exported_into_the_data_folder_stay_out_of_the_backup(tmp_path):
    (tmp_path / "clareira-backup-2026-10-31.json").write_bytes(FILE)
    device = Device()
    device.host.storage = FolderStorage(tmp_path)
    assert read_backup(device.bring(FILE).backup()) == TEXTS


def test_a_full_browser_fits_the_file_and_what_the_hosts_read():
    texts = {f"cartas.log.ab.{number}": '"' * 5_220 for number in range(1_000)}
    assert read_backup(Device(texts).backup()) == texts
    assert MAX_BYTES < MAX_FILE_BYTES


@pytest.mark.parametrize(
    ("texts", "cause"), [({}, "não há nada salvo"), ({RUN: "x" * MAX_BYTES}, "12 MB")]
)
def test_no_file_is_made_that_would_restore_nothing(texts, cause):
    device = Device(texts).press("save")
    assert cause in device.dialog.text
    assert not device.host.offered


def test_different_progress_is_replaced_only_after_a_question_that_names_it():
    mine = {SLOT: "mine", "jokenghost.slot2": "two", RUN: "my run", "cartas.log.ab.1": "ahead"}
    device = Device(mine).bring(FILE)
    assert "jornada de Cartas, save 1 de JokenGhost." in device.dialog.text
    assert device.press("cancel").texts == mine
    assert device.bring(FILE).press("replace").texts == TEXTS | {"jokenghost.slot2": "two"}


def test_only_what_is_missing_can_be_restored_and_a_run_is_never_mixed_with_another():
    mine = {RUN: "my run", "cartas.log.ab.0": "my log"}
    device = Device(mine).bring(FILE).press("keep")
    theirs = {key: text for key, text in TEXTS.items() if key != "cartas.content.cd"}
    assert device.texts == theirs | mine


def test_a_save_that_survives_only_as_its_copy_is_asked_about_and_leaves_no_stale_copy():
    device = Device({f"{SLOT}.backup": "mine"}).bring(write_backup({SLOT: "theirs"}))
    assert device.press("replace").texts == {SLOT: "theirs"}


def test_saves_that_were_set_aside_on_either_side_are_all_kept():
    mine = {
        f"{SLOT}.unreadable1": "old",
        RUN: "a",
        f"{RUN}.unreadable1": "b",
        "cartas.log.e.0": "c",
    }
    device = Device(mine).bring(FILE).press("replace")
    assert device.texts == TEXTS | mine | {f"{SLOT}.unreadable2": "{cut", RUN: "run"}


def test_what_another_window_saves_during_the_question_is_asked_about_too():
    device = Device({SLOT: "mine"}).bring(FILE)
    device.texts[RUN] = "begun meanwhile"
    assert "jornada de Cartas" in device.press("replace").dialog.text
    assert device.texts == {SLOT: "mine", RUN: "begun meanwhile"}


def test_unsaved_progress_is_asked_about_even_with_empty_storage():
    device = Device(has_unsaved=True).bring(FILE)
    assert "ainda não foi salvo" in device.dialog.text
    assert not device.texts
    assert device.press("replace").texts == TEXTS


def test_wherever_the_storage_fills_up_nothing_changes():
    mine = {SLOT: "m", RUN: "a longer run of mine", "cartas.log.ef.0": "my log"}
    outcomes = set()
    for room in range(sum(map(len, mine.values())), 120):
        device = Device(mine)
        device.storage.room = room
        device.bring(FILE).press("replace")
        is_full = "Não há espaço" in device.dialog.text
        assert device.texts == (mine if is_full else TEXTS)
        assert device.host.restored_backups == (not is_full)
        outcomes.add(is_full)
    assert outcomes == {True, False}


def test_storage_that_fails_for_good_in_the_middle_is_not_called_unchanged():
    device = Device({SLOT: "mine", RUN: "mine"}).bring(write_backup({SLOT: "a", RUN: "b"}))

    def write_once(key, text):
        device.texts[key], device.storage.room = text, 0
        del device.storage.write

    device.storage.write = write_once
    assert "só parte do backup" in device.press("replace").messages[0]


def profile(name):
    storage, credential = MemoryStorage(), Credential(f"token-{name}", f"code-{name}")
    DeviceStore(storage, SERVER).edit(lambda record: record.using(credential))
    return storage.texts


def test_a_new_device_gets_the_arena_profile():
    device = Device().bring(write_backup(profile("mine")))
    record = DeviceStore(device.storage, SERVER).value
    assert (record.token, record.recovery_code) == ("token-mine", "code-mine")


def test_arena_credentials_of_both_sides_are_kept_with_no_question():
    device = Device(profile("mine")).bring(write_backup(profile("theirs")))
    assert DeviceStore(device.storage, SERVER).value.token == "token-mine"
    for text in device.texts.values():
        assert all(secret in text for secret in ("code-mine", "token-theirs", "code-theirs"))


def test_a_damaged_arena_record_is_set_aside_and_its_copy_is_merged():
    mine, theirs = profile("mine"), profile("theirs")
    key = min(mine)
    device = Device(mine | {key: "{mine"}).bring(write_backup(theirs | {key: "{theirs"}))
    assert {"{mine", "{theirs"} < set(device.texts.values())
    assert "code-mine" in device.texts[key]
    assert "code-theirs" in device.texts[key]


def test_shared_storage_gets_no_secret_and_the_player_is_shown_the_recovery_code():
    theirs = profile("theirs")
    theirs |= {f"{min(theirs)}.unreadable1": "code-cut", "cartas.server.ab": "code-ticket"}
    device = Device(is_shared=True).bring(write_backup(theirs))
    assert "code-" not in str(device.texts)
    assert "token-" not in str(device.texts)
    assert "código code-theirs" in "".join([device.dialog.text, *device.messages])


def test_a_seat_in_the_arena_and_the_keys_of_a_game_that_is_not_here_are_left_out():
    texts = {RUN: "run", "jokenghost.arena.seated": "1", "xadrez.account": "secret"}
    device = Device().bring(write_backup(texts))
    assert device.texts == {RUN: "run"}
    assert "dados de outro jogo" in device.messages[0]


BAD_FILES = {
    "empty": (b" \n", "vazio"),
    "cut": (FILE[:-40], "cortado ou alterado"),
    "edited": (FILE.replace(b"records", b"recordz"), "cortado ou alterado"),
    "newer": (seal(FORMAT.kind, FORMAT.version + 1, {}).encode(), "mais nova"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\xff", "não é um backup da Clareira"),
    "other JSON": (b'{"kind":["x"]}', "não é um backup da Clareira"),
    "deep": (b'{"a":' * 5_000, "não é um backup da Clareira"),
    "huge": (FILE.ljust(MAX_FILE_BYTES), "12 MB"),
    "crowded": (
        FORMAT.seal({"texts": {f"cartas.{n}": "" for n in range(MAX_KEYS + 1)}}).encode(),
        "5000 itens",
    ),
    "no texts": (FORMAT.seal([]).encode(), "danificado"),
    "not a text": (FORMAT.seal({"texts": {RUN: 1}}).encode(), "danificado"),
    **{
        f"key {key[:12]!r}": (write_backup(TEXTS | {key: "x"}), "danificado")
        for key in ("cartas./../x", "cartas.run\n", "CARTAS.run", "", "cartas." + "x" * 300)
    },
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_changes_nothing_and_its_message_names_the_cause(name):
    data, cause = BAD_FILES[name]
    device = Device({SLOT: "mine"}).bring(data)
    assert cause in device.dialog.text
    assert (device.texts, device.messages) == ({SLOT: "mine"}, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_the_same(encoding):
    texts = TEXTS | {"cartas.long": "x" * 999}
    text = json.dumps(json.loads(write_backup(texts)), indent=2, sort_keys=True, ensure_ascii=False)
    data = text.replace("\n", "\r\n").encode(encoding)
    assert is_backup(data)
    assert read_backup(data) == texts


def test_a_file_sent_by_chat_reads_the_same():
    assert Device().bring(b"```json\n" + FILE + b"\n```\n").texts == TEXTS


def test_half_a_surrogate_pair_does_not_stop_the_desktop(tmp_path):
    device = Device()
    device.host.storage = FolderStorage(tmp_path)
    assert device.bring(write_backup({RUN: "a\ud800"})).host.storage.read(RUN) == "a?"


def test_what_the_first_release_stored_is_restored_whole_and_each_save_has_a_name():
    samples = Path(__file__).parents[2] / "stored/samples/91fccc4"
    texts = {}
    for game, device in (("jokenghost", "veteran"), ("cartas", "combat")):
        data = (samples / game / "storage.json.xz").read_bytes()
        texts |= json.loads(lzma.decompress(data))[device]
    backup = Device(texts).backup()
    assert Device().bring(backup).texts == texts
    asking = Device(dict.fromkeys(texts, "mine")).bring(backup)
    assert "outros dados" not in asking.dialog.text
    assert asking.press("replace").texts == texts
