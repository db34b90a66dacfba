"""A TCP relay on loopback that puts a database far away, and counts what is sent to it."""

import asyncio
import threading
from contextlib import suppress
from typing import Self
from urllib.parse import urlsplit


class SlowLink:
    """Runs inside a `with`. `url` is the database's URL, through the relay."""

    def __init__(self, database_url: str, round_trip_ms: int = 0) -> None:
        self.round_trip_ms = round_trip_ms
        self.messages = 0
        """How many times a client has connected or sent something."""
        self._target = urlsplit(database_url)
        self._writers: set[asyncio.StreamWriter] = set()

    def __enter__(self) -> Self:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        starting = asyncio.start_server(self._relay, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        port = self._server.sockets[0].getsockname()[1]
        self.url = self._target.geturl().replace(f":{self._target.port}/", f":{port}/")
        return self

    def __exit__(self, *_: object) -> None:
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self) -> None:
        """Closes every connection, as a database does when it goes to sleep."""
        for writer in list(self._writers):
            self._loop.call_soon_threadsafe(writer.close)

    async def _close(self) -> None:
        self._server.close()
        self.cut()
        await asyncio.gather(*(asyncio.all_tasks() - {asyncio.current_task()}))

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.messages += 1
        # TCP's own handshake.
        await asyncio.sleep(self.round_trip_ms / 1000)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target.port)
        self._writers |= {writer, far_writer}
        await asyncio.gather(self._copy(reader, far_writer, 1), self._copy(far_reader, writer, 0))
        self._writers -= {writer, far_writer}

    async def _copy(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, counts: int
    ) -> None:
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while (packet := await in_flight.get())[1]:
                await asyncio.sleep(packet[0] - self._loop.time())
                if not writer.is_closing():
                    writer.write(packet[1])
            writer.close()

        delivery = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(65_536):
                self.messages += counts
                in_flight.put_nowait((self._loop.time() + self.round_trip_ms / 2000, data))
        in_flight.put_nowait((0, b""))
        await delivery
