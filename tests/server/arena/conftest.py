import pytest

from tests.server.arena.harness import SPEED, ArenaHarness


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def empty_arena(serve, server_process, clock, caplog):
    """After the fixtures that make servers, so that its clients close before those stop."""
    arena = ArenaHarness(clock)
    yield arena
    for client in arena.clients:
        await client.close()
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def arena(empty_arena, serve, clock):
    empty_arena.servers.append(serve(clock=clock, arena_speed=SPEED))
    return empty_arena


@pytest.fixture
def two_servers(postgres_url, empty_arena, serve, clock):
    """Two servers on one PostgreSQL."""
    empty_arena.servers += [serve(postgres_url, clock=clock, arena_speed=SPEED) for _ in "ab"]
    return empty_arena
