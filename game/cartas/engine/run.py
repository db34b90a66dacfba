"""A run: one immutable state, its hash, and the text that stores it."""

import json

from game.cartas.api_types.common import Stamp
from game.cartas.api_types.run import Setup
from game.cartas.engine.content.revision import hash_of
from game.cartas.engine.errors import EngineError, Json, refusal
from game.cartas.engine.state_types import RunState
from game.cartas.engine.versions import is_playable, playable_versions
from game.cartas.phrases import PHRASES
from game.engine.core.canonical_json import canonical
from game.engine.core.json_text import parse_json
from game.engine.core.records import Flaw, RecordError
from game.engine.core.save_migrations import RecordFormat

# The largest whole number that every JSON reader keeps exact.
MAX_SEED = 2**53 - 1
MAX_SEED_TEXT = 64
_FORMAT = RecordFormat("cartas-run")


class Run:
    """`run_id` is outside the hash. Nothing may change `state`: a command works on a copy."""

    def __init__(self, run_id: str, state: RunState) -> None:
        self.run_id = run_id
        self.state = state
        self._text = canonical(state)
        self.state_hash = hash_of(self._text)
        self.seed: int = state["seed"]
        self.setup: Setup = state.get("setup", {})
        self.sequence: int = state["sequence"]
        self.step: int = state["step"]
        self.status: str = state["status"]
        self.revision: str = state["revision"]
        self.revisions: list[str] = state["revisions"]
        self.combat_id = state["combat"]["combatId"] if state["combat"] else None

    def candidate(self) -> RunState:
        """A copy of the state, to change."""
        state: RunState = json.loads(self._text)
        return state

    def stamp(self) -> Stamp:
        return {
            "runId": self.run_id,
            "sequence": self.sequence,
            "step": self.step,
            "revision": self.revision,
        }

    def snapshot(self, run_id: str | None = None) -> str:
        """With a `run_id`, of a copy of the run that has that id."""
        head = {
            "kind": _FORMAT.kind,
            "version": _FORMAT.version,
            "runId": run_id or self.run_id,
            "hash": self.state_hash,
        }
        # Spliced as text, so that the state is serialised once for the hash and the snapshot.
        return f'{canonical(head)[:-1]},"state":{self._text}}}'

    @staticmethod
    def restore(snapshot: str) -> "Run":
        """Raises EngineError for a run that is damaged, or that needs a newer engine."""
        try:
            # With no limit of size: whatever a commit wrote must open again.
            record: Json = parse_json(snapshot)
            record = _FORMAT.migrate(_FORMAT.version_of(record), record)
            # Before the hash, which another engine may compute in another way.
            if not is_playable(engine := record["state"]["engineVersion"]):
                raise _other_engine(engine)
            run = Run(record["runId"], record["state"])
            if run.state_hash == record["hash"] and isinstance(run.run_id, str):
                return run
        except RecordError as error:
            if error.flaw is Flaw.NEWER:
                raise _other_engine(None) from error
        except (ValueError, AttributeError, KeyError, TypeError):
            pass
        raise refusal("DAMAGED_RUN")


def _other_engine(engine: object) -> EngineError:
    code, newest = "UNSUPPORTED_ENGINE_VERSION", playable_versions()[-1]
    if type(engine) is int:
        return refusal(code, engine=engine, newest=newest)
    return refusal(f"{code}.unknown", newest=newest)


def parse_seed(text: str) -> int:
    """Digits are that number. Any other words are hashed, whatever their case and spacing."""
    words = " ".join(text.split()).casefold()
    if not 0 < len(words) <= MAX_SEED_TEXT:
        raise ValueError(PHRASES("BAD_SEED", most=MAX_SEED_TEXT))
    if words.isascii() and words.isdigit() and int(words) <= MAX_SEED:
        return int(words)
    return int(hash_of(canonical(words)), 16) % 1_000_000_000
