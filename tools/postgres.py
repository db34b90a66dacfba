"""A throwaway PostgreSQL on loopback, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path
from typing import Any, Self

from tools.shell import ToolError

_USER = "clareira"


def find_postgres() -> Path | None:
    """The folder of its programs, which Debian keeps off PATH. CLAREIRA_POSTGRES names another."""
    if chosen := os.environ.get("CLAREIRA_POSTGRES"):
        candidates = [Path(chosen)]
    else:
        on_path = shutil.which("initdb")
        candidates = [Path(on_path).resolve().parent] if on_path else []
        candidates += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return next((folder for folder in candidates if shutil.which("pg_ctl", path=folder)), None)


class Postgres:
    """Runs inside a `with`, with PostgreSQL's own durable settings, and leaves nothing behind."""

    def __init__(self) -> None:
        if (programs := find_postgres()) is None:
            raise ToolError("PostgreSQL is not installed: `make setup` installs it on Debian")
        self.programs = programs
        self._numbers = count(1)
        self._is_running = False
        # PostgreSQL refuses to run as root.
        is_root = sys.platform != "win32" and os.geteuid() == 0
        self._owner: dict[str, Any] = {"user": "nobody", "extra_groups": []} if is_root else {}

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="clareira-postgres-"))
        try:
            if self._owner:
                shutil.chown(self._folder, self._owner["user"])
            self._run("initdb", "-U", _USER, "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
            with socket.create_server(("127.0.0.1", 0)) as free:
                self.port: int = free.getsockname()[1]
            with (self._folder / "data/postgresql.conf").open("a") as settings:
                settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
                settings.write("unix_socket_directories = ''\nmax_connections = 200\n")
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self) -> None:
        if not self._is_running:
            self._run("pg_ctl", "start", "--wait", "--log", "log")
            self._is_running = True

    def stop(self) -> None:
        """As in a crash: connections are cut, and the next start recovers from the log."""
        if self._is_running:
            self._run("pg_ctl", "stop", "--wait", "--mode", "immediate")
            self._is_running = False

    def restart(self) -> None:
        self.stop()
        self.start()

    def new_database(self) -> str:
        """Its URL, in the form that hosts give."""
        name = f"clareira_{next(self._numbers)}"
        self._execute(self._url("postgres"), f"CREATE DATABASE {name}")
        return self._url(name)

    def empty(self, url: str) -> None:
        """Drops every table. That is quicker than a new database, which is hundreds of files."""
        self._execute(
            url,
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid();"
            "DROP SCHEMA public CASCADE; CREATE SCHEMA public",
        )

    def _execute(self, url: str, statement: str) -> None:
        import psycopg

        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, name: str) -> str:
        return f"postgres://{_USER}@127.0.0.1:{self.port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self.programs / program), *arguments, "-D", "data"]
        done = subprocess.run(
            command, cwd=self._folder, capture_output=True, text=True, **self._owner
        )
        if done.returncode:
            log = self._folder / "log"
            told = done.stderr + (log.read_text(errors="replace") if log.exists() else "")
            raise ToolError(f"{program} failed:\n{told[-2000:]}")
