"""Merging the device's record with one from a backup file."""

import pytest

from game.engine.core.records import seal
from game.engine.host.headless import MemoryStorage
from game.jokenghost.saves.arena_credentials import Credential
from game.jokenghost.saves.arena_device import DeviceStore
from game.jokenghost.saves.arena_device_record import codes_left_out, merged_record

SERVER = "http://127.0.0.1:9"


def released(token, code, claim=None):
    body = {"token": token, "recovery_code": code, "claim": claim, "match": None, "daily": None}
    return seal("clareira/jokenghost/arena", 1, {**body, "muted": [3], "hidden": []})


def opened(text):
    storage = MemoryStorage()
    storage.write(DeviceStore(storage, SERVER).key, text)
    return DeviceStore(storage, SERVER).value


@pytest.mark.parametrize("token", ["ours", "theirs", None])
@pytest.mark.parametrize("code", ["OUR-CODE", "THEIR-CODE", None])
@pytest.mark.parametrize("claim", ["OUR-CLAIM", "THEIR-CLAIM", None])
def test_no_secret_of_either_is_lost_and_the_device_keeps_its_profile(token, code, claim):
    brought = released(token, code, claim)
    text = merged_record(released("ours", "OUR-CODE", "OUR-CLAIM"), brought, False)
    secrets = {"ours", "OUR-CODE", "OUR-CLAIM", token, code, claim} - {None}
    assert all(f'"{secret}"' in text for secret in secrets)
    assert (opened(text).token, opened(text).recovery_code) == ("ours", "OUR-CODE")
    assert merged_record(text, brought, False) == text


def test_an_empty_device_takes_the_files_profile_and_an_unreadable_text_is_refused():
    held = opened(merged_record(None, released("theirs", "CODE"), False))
    assert (held.token, held.recovery_code, held.muted) == ("theirs", "CODE", (3,))
    assert merged_record("{cut", released("theirs", "CODE"), False) is None
    assert merged_record(None, "{cut", False) is None


def test_shared_storage_takes_only_limited_tokens():
    storage = MemoryStorage()
    device = DeviceStore(storage, SERVER)
    credentials = Credential("full", "CODE1", "Ana"), Credential("weak", "CODE2", is_limited=True)
    device.change(token="full", credentials=credentials, claim="CODE3")
    brought = storage.read(device.key)
    text = merged_record(None, brought, True)
    assert "CODE" not in text and "full" not in text and "weak" in text
    assert codes_left_out(brought) == [("Ana", "CODE1"), ("", "CODE2"), ("", "CODE3")]
