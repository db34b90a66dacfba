"""`clareira serve` as a process on loopback, for tests and benchmarks to kill and start again."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from tools.shell import ROOT, ToolError

_TIMEOUT_SECONDS = 120
_FROM_THE_CHECKOUT = (sys.executable, str(ROOT / "main.py"))


class ServerProcess:
    """Runs inside a `with`. It has no limits by address, unless `arguments` give a `--rate`."""

    def __init__(
        self,
        database_url: str,
        *arguments: str,
        env: Mapping[str, str] | None = None,
        program: Sequence[str] = _FROM_THE_CHECKOUT,
    ) -> None:
        options = ["--host", "127.0.0.1", "--db", database_url, "--rate", "0", *arguments]
        self._command = [*program, "serve", *options]
        self._env = {**os.environ, **(env or {})}
        self.port = 0

    def __enter__(self) -> Self:
        self._folder = tempfile.TemporaryDirectory(prefix="clareira-server-")
        self._log = Path(self._folder.name, "log")
        self._log.touch()
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._folder.cleanup()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self) -> int:
        return self._process.pid

    def start(self) -> None:
        """Returns once it answers. After the first time, on the port that it had."""
        seen = len(self.output())
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                cwd=self._folder.name,
                env=self._env,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not (found := re.search(r"Serving at \S+:(\d+) ", self.output()[seen:])):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise ToolError(f"the server did not start:\n{self.output()[-3000:]}")
            time.sleep(0.02)
        self.port = int(found[1])

    def kill(self) -> None:
        """With no chance to finish anything."""
        self._process.kill()
        self._process.wait()

    def stop(self) -> int:
        """As a host does before a deployment. Returns the exit status."""
        self._process.terminate()
        return self._process.wait(_TIMEOUT_SECONDS)

    def output(self) -> str:
        return self._log.read_text("utf-8", "replace")
