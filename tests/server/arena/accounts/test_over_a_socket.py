import asyncio

import pytest

from game.cli import run
from game.jokenghost.rules.run_state import MAX_COMMANDS
from game.server.arena.protocol import Close
from tools.arena.client import Client, RefusalError


def test_the_longest_run_fits_a_message_and_a_refusal_arrives_with_its_code(serve, clock):
    async def story(url):
        ana = await (await Client(url).open()).sign_up("Ana")
        longest = " ".join(["@0"] * MAX_COMMANDS)
        assert (await ana.account("daily_submit", day="2027-03-10", log=longest))["rank"] == 1
        with pytest.raises(RefusalError, match="unfinished_run"):
            await ana.account("daily_submit", day="2027-03-10", log="E")
        await ana.close()

    asyncio.run(story(serve(clock=clock).url))


def test_a_ban_in_mid_duel_closes_the_socket_and_the_rival_wins(serve, sqlite_url):
    async def story(url):
        ana, bia = [await (await Client(url).open()).sign_up(name) for name in ("Ana", "Bia")]
        for player in (ana, bia):
            await player.ask("queue", mode="ranqueada")
        await ana.until(lambda: ana.match)
        assert await run(["admin", "ban", "bia", "--db", sqlite_url]) == 0
        await ana.until(lambda: ana.match["over"])
        await bia.until(lambda: bia.close_code)
        assert (ana.match["reward"]["outcome"], bia.close_code) == ("win", Close.BARRED)
        assert [row["name"] for row in (await ana.account("leaderboard"))["rows"]] == ["Ana"]
        await ana.close()

    asyncio.run(story(serve(sqlite_url).url))
