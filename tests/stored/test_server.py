"""A database that a release wrote is whole under this server, on SQLite and on PostgreSQL."""

import pytest

from tests.steady import date_set_to
from tests.stored import matches
from tests.stored.databases import restore
from tests.stored.files import RELEASES, fill_data_folder, moved_to, unpack_package
from tests.stored.internals import Desktop, command_line
from tests.stored.walkthroughs import follow
from tools.arena.client import Client, RefusalError

pytestmark = [
    pytest.mark.parametrize("kind", ["sqlite", "postgres"]),
    pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name),
]


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def sample(release, kind, request):
    return restore(release, kind, request.getfixturevalue(f"{kind}_url"))


@pytest.fixture
async def connect(sample, serve, caplog):
    """Opens a socket, as the account of that name or with any token."""
    server, clients = sample.serve(serve), []

    async def open_client(name=None, token=None):
        token = sample.recorded["accounts"][name]["token"] if name else token
        clients.append(client := Client(server.url, token=token))
        return await client.open()

    yield open_client
    for client in clients:
        await client.close()
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


def assert_holds(found, recorded, path="", but=()):
    """Equal, except that an object may have gained members, as the protocol and the API allow."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        for name in recorded.keys() - but:
            assert name in found, f"{path}.{name} is gone"
            assert_holds(found[name], recorded[name], f"{path}.{name}", but)
    elif isinstance(recorded, list) and isinstance(found, list):
        for index, (one, other) in enumerate(zip(found, recorded, strict=False)):
            assert_holds(one, other, f"{path}[{index}]", but)
        assert len(found) == len(recorded), path
    else:
        assert found == recorded, path


async def refusal(request):
    with pytest.raises(RefusalError) as refused:
        await request
    return refused.value.code


@pytest.mark.anyio
async def test_every_token_and_recovery_code_signs_in_to_the_same_profile(sample, connect):
    guest = await connect()
    for name, account in sample.recorded["accounts"].items():
        client = await connect(name)
        assert_holds((await client.account("profile"))["profile"], account["profile"], name)
        assert_holds(await client.account("ledger"), account["ledger"], name)
        if token := account.get("second_token"):
            assert (await connect(token=token)).player == account["player"]
        if code := account.get("old_code"):
            assert await refusal(guest.account("recover", code=code)) == "bad_code"
        recovered = await guest.account("recover", code=account["code"])
        assert_holds(recovered["profile"], account["profile"], name)
    assert await refusal(connect(token=sample.recorded["banned"]["token"])) == "banned"
    assert await refusal(connect(token=sample.recorded["deleted"]["token"])) == "bad_token"


@pytest.mark.anyio
async def test_histories_and_replays_are_the_same(sample, connect):
    clients = {name: await connect(name) for name in sample.recorded["accounts"]}
    for name, account in sample.recorded["accounts"].items():
        assert_holds((await clients[name].ask("history"))["matches"], account["history"], name)
    for each in sample.recorded["replays"]:
        replay = await matches.replay(clients[each["name"]], each["match"])
        assert_holds(replay, each["replay"], f"match {each['match']}")


@pytest.mark.anyio
async def test_the_rankings_stand_and_the_day_goes_on_under_its_rules(sample, connect):
    client, entry = await connect("Inês"), sample.recorded["daily_entry"]
    for ranking in ("leaderboard", "daily_ranking"):
        assert_holds(await client.account(ranking), sample.recorded[ranking], ranking)
    client = await connect(entry["name"])
    assert_holds(await client.account("daily_submit", **entry["args"]), entry["result"])


@pytest.mark.anyio
async def test_unfinished_matches_resume_and_end_as_they_would_have(sample, connect):
    unfinished = sample.recorded["unfinished"]
    tables = [[await connect(seat["name"]) for seat in match["seats"]] for match in unfinished]
    seats = [seat for match in unfinished for seat in match["seats"]]
    seated = list(zip((client for table in tables for client in table), seats, strict=True))
    for client, seat in seated:
        await client.until(lambda c=client: c.place["at"] != "match" or c.match)
        assert client.place["at"] == "match", seat["name"]
        await client.until(lambda c=client: not c.match["away"] and not c.match.get("paused"))
        assert_holds(client.match["view"], seat["view"], seat["name"], but={"deadline"})
    await matches.play(tables, sample.clock)
    for match, table in zip(unfinished, tables, strict=True):
        frames = (await matches.replay(table[0], match["match"]))["frames"]
        assert_holds(matches.events_by_fight(frames), match["events"], match["mode"])
    for client, seat in seated:
        assert_holds(client.match["view"]["result"], seat["result"], seat["name"])
        assert_holds(client.match["reward"], seat["reward"], seat["name"])


def test_devices_are_still_signed_in_and_seated(sample, serve, tmp_path):
    server = sample.serve(serve)
    for name, device in sample.recorded["devices"].items():
        texts = moved_to(server.url, device["storage"], sample.recorded["address"])
        with date_set_to(device["at"]):
            player = Desktop(
                device["game"], fill_data_folder(tmp_path / name, texts), server=server.url
            )
            follow(player, device["steps"])


def test_cartas_runs_keep_their_receipts_play_on_and_replay(sample, release, serve, tmp_path):
    # So that a new run has the content of the sample that was played on this package.
    http = sample.serve(serve, content=unpack_package(release, tmp_path)).http

    def ask(run, path, body=None):
        address = f"/api/v1/runs/{run['runId']}/{path}"
        headers = {"Authorization": f"Bearer {run['token']}"}
        return http.request("POST" if body else "GET", address, json=body, headers=headers).json()

    for name, run in sample.recorded["cartas"].items():
        assert_holds(ask(run, "facts"), run["facts"], name, but={"adoptRevision"})
        for sent in run["sent"][::5]:
            receipt = sent["receipt"] | {"duplicate": True}
            assert_holds(ask(run, "commands", sent["command"]), receipt, name)
        for sent in run["next"]:
            assert_holds(ask(run, "commands", sent["command"]), sent["receipt"], name)
    old = sample.recorded["cartas"]["modded"]
    again = http.post("/api/v1/runs", json={"seed": old["seed"]}).json()
    for sent in old["sent"] + old["next"]:
        assert_holds(ask(again, "commands", sent["command"]), sent["receipt"], but={"runId"})


def test_the_operators_command_opens_it(sample):
    lines = command_line("admin", "players", "--db", sample.url)
    for account in sample.recorded["accounts"].values():
        profile = account["profile"]
        (line,) = (line for line in lines if line.startswith(f"{profile['name']}  "))
        assert f" {profile['trophies']} trophies" in line
        assert ("has a drawing" in line) == bool(profile["drawing"])
