import asyncio

from tools.arena.crowd import Crowd


def test_the_benchmarks_crowd_plays_and_times_only_the_deciding_commands(serve, monkeypatch):
    monkeypatch.setattr("tools.arena.crowd.PACE_SECONDS", 0.02)
    server = serve(arena_speed=10)

    async def run():
        crowd = Crowd([server.url])
        await crowd.sign_up(4, spectators=1)
        await crowd.begin(["casual"] * 4, ramp_seconds=0)
        waits, commands = [], 0
        while len(waits) < 4:
            more, count, _ = await crowd.measure(1)
            waits, commands = waits + more, commands + count
        await crowd.close()
        return waits, commands

    waits, commands = asyncio.run(run())
    assert min(waits) > 0
    assert len(waits) < commands
