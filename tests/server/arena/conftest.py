import pytest

from tests.server.arena.hall import SPEED, Hall


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def empty_hall(serve, server_process, clock, caplog):
    """After the fixtures that make servers, so that its clients close before those stop."""
    hall = Hall(clock)
    yield hall
    for client in hall.clients:
        await client.close()
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def hall(empty_hall, serve, clock):
    empty_hall.servers.append(serve(clock=clock, arena_speed=SPEED))
    return empty_hall


@pytest.fixture
def two_halls(postgres_url, empty_hall, serve, clock):
    """Two servers on one PostgreSQL."""
    empty_hall.servers += [serve(postgres_url, clock=clock, arena_speed=SPEED) for _ in "ab"]
    return empty_hall
