"""A run with its log, for a game that calls the gateway in its own process."""

from collections.abc import Iterator, Sequence

from game.cartas.api_types.receipts import Receipt
from game.cartas.api_types.run import Setup
from game.cartas.engine.commands import read_envelope
from game.cartas.engine.errors import EngineError
from game.cartas.engine.gateway import Commit, Gateway, Outcome
from game.cartas.engine.run import Run
from game.engine.core.json_text import parse_json

# Older receipts are made again by replay, so that neither memory nor a save holds their events.
KEPT_RECEIPTS = 32


class Journal:
    """A line of `log` is the hash after a commit, a space, and the command's canonical JSON."""

    def __init__(self, gateway: Gateway, run: Run, log: Sequence[str] = ()) -> None:
        self.gateway = gateway
        self.run = run
        self.log = list(log[: run.sequence])
        self._ids = {_command_id(line) for line in self.log}
        self._recent: dict[str, Commit] = {}

    @staticmethod
    def start(gateway: Gateway, seed: int, run_id: str, setup: Setup | None = None) -> "Journal":
        return Journal(gateway, gateway.start(seed, run_id, setup=setup))

    @staticmethod
    def restore(gateway: Gateway, snapshot: str, log: Sequence[str]) -> "Journal":
        """Reads the snapshot, and replays nothing. Raises EngineError."""
        run = Run.restore(snapshot)
        for revision in run.revisions:
            gateway.library.get(revision)
        return Journal(gateway, run, log)

    def submit(self, envelope: object) -> Receipt:
        """The receipt. Raises EngineError, and then nothing has changed."""
        self.run, receipt, commit = self.gateway.submit(self.run, envelope, self._find)
        if commit:
            self.log.append(f"{self.run.state_hash} {commit.command}")
            self._ids.add(commit.command_id)
            self._recent[commit.command_id] = commit
            if len(self._recent) > KEPT_RECEIPTS:
                del self._recent[next(iter(self._recent))]
        return receipt

    def follow(self, line: str) -> bool:
        """Plays a line of a stored log, if it is sound and gives the hash that it records."""
        state_hash, _, text = line.partition(" ")
        try:
            command = read_envelope(parse_json(text))
            run = self.gateway.execute(self.run, command).run
        except (EngineError, ValueError):
            return False
        if run.state_hash != state_hash:
            return False
        self.run = run
        self.log.append(line)
        self._ids.add(command["commandId"])
        return True

    def verify(self) -> bool:
        """Whether the log, played again, gives each hash that it records, and this very run."""
        hashes = [outcome.run.state_hash for outcome in self._replayed()]
        is_whole = hashes == [line.partition(" ")[0] for line in self.log]
        return is_whole and (hashes or [self._first().state_hash])[-1] == self.run.state_hash

    def _first(self) -> Run:
        run = self.run
        return self.gateway.start(run.seed, run.run_id, run.revisions[0], run.setup)

    def _replayed(self) -> Iterator[Outcome]:
        """Replays the log up to its first damaged line."""
        run = self._first()
        for line in self.log:
            try:
                command = read_envelope(parse_json(line.partition(" ")[2]))
                outcome = self.gateway.execute(run, command)
            except (EngineError, ValueError):
                return
            run = outcome.run
            yield outcome

    def _find(self, command_id: str) -> Commit | None:
        if command_id in self._recent or command_id not in self._ids:
            return self._recent.get(command_id)
        commits = (outcome.commit for outcome in self._replayed())
        return next((each for each in commits if each and each.command_id == command_id), None)


def _command_id(line: str) -> str | None:
    try:
        return str(parse_json(line.partition(" ")[2])["commandId"])
    except (ValueError, KeyError, TypeError):
        return None
