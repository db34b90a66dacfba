"""The engine on a server, through its REST API. The server keeps the run, and we keep its token."""

from typing import Any
from urllib.parse import quote

from game.cartas.api_types.cards import Preview
from game.cartas.api_types.catalogue import Choices, Compendium
from game.cartas.api_types.common import Envelope
from game.cartas.api_types.receipts import Receipt
from game.cartas.api_types.run import AllFacts, Setup
from game.cartas.phrases import PHRASES
from game.cartas.saves.run_export import export_ticket, import_ticket
from game.cartas.saves.run_store import RECOVERABLE, RunStore, refusal
from game.cartas.saves.seeds import chosen_seed
from game.cartas.session.backend import Change, Job, OutageError, RefusalError
from game.cartas.session.save_notices import Notice
from game.engine.core.canonical_json import canonical, digest
from game.engine.core.json_text import parse_json
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema_builders import record, string
from game.engine.host.base import Host

TIMEOUT_SECONDS = 10.0
FORMAT = RecordFormat("cartas-ticket")
Ticket = dict[str, str]
_TICKET = record(Ticket, runId=string(200), token=string(200), seed=string(200))
_LONGEST_WAIT = 30
_PREVIEWS = {"item": "card-modifier-items", "upgrade": "card-upgrades"}
_REFUSALS = {
    "UNKNOWN_RUN": Notice.UNKNOWN_TO_SERVER.value,
    "UNAUTHORIZED": Notice.UNKNOWN_TO_SERVER.value,
    "UNSUPPORTED_ENGINE_VERSION": Notice.NEWER_THAN_SERVER.value,
}


class RemoteBackend:
    def __init__(self, host: Host, server: str) -> None:
        self.seed = ""
        self.unsaved: Notice | None = None
        self.is_recovered = False
        self._host = host
        self._server = server
        key = f"cartas.server.{digest(server)}"
        self._store = RunStore[Ticket](host.storage, key, FORMAT.seal, self._decode)
        self._run_id = self._token = ""
        # A ticket that the server refused counts as unreadable, so a new run sets it aside.
        self._refused: Ticket | None = None

    def resume(self) -> Job[bool]:
        self.unsaved, self.is_recovered, self._refused = None, False, None
        ticket, notice, backup = self._store.open()
        if notice in RECOVERABLE and backup is not None:
            ticket = backup
        elif notice is not None:
            raise refusal(notice)
        if ticket is None:
            return False
        try:
            yield from self._taking(ticket)
        except RefusalError:
            self._refused = ticket
            self._store.open()
            raise
        if notice is not None:
            self.is_recovered = True
            self.save()
        return True

    def start(self, seed: str, replace: bool = False, setup: Setup | None = None) -> Job[None]:
        text, number = chosen_seed(seed)
        run = yield from self._asking(
            ("runs",), {"seed": number, **(setup or {})}, ("runId", "token")
        )
        self._run_id, self._token, self.seed = run["runId"], run["token"], text
        self.save(replace)

    def save(self, replace: bool = False) -> None:
        is_refused = self._store.has_conflict() and not replace
        self.unsaved = Notice.CONFLICT if is_refused else self._store.overwrite(self._ticket)

    def has_other_run(self) -> bool:
        return self._store.has_other_run()

    def export(self) -> bytes:
        return export_ticket(self._server, self._ticket)

    def check_file(self, data: bytes) -> None:
        import_ticket(data, self._server)

    def import_file(self, data: bytes, replace: bool = False) -> Job[None]:
        yield from self._taking(import_ticket(data, self._server))
        self.save(replace)

    def choices(self) -> Job[Choices]:
        return self._asking(("content", "choices"), None, ("heroes",))

    def compendium(self) -> Job[Compendium]:
        return self._asking(("content", "compendium"), None, ("cards",))

    def translations(self, language: str) -> Job[dict[str, str]]:
        reply = yield from self._asking(("content", "translations", language), None, ("texts",))
        texts: dict[str, str] = reply["texts"]
        return texts

    def facts(self) -> Job[AllFacts]:
        return self._asking(("runs", self._run_id, "facts"), None, ("run",))

    def submit(self, envelope: Envelope) -> Job[Receipt]:
        path = "runs", self._run_id, "commands"
        receipt: Receipt = yield from self._asking(path, envelope, ("sequence", "events"))
        # The server stored the command, but the run is lost unless its token is saved here.
        if self.unsaved or self._store.check():
            self.save()
        return receipt

    def preview(self, change: Change, its_id: str, card_instance_id: str) -> Job[Preview]:
        return self._of_run(_PREVIEWS[change], its_id, "preview", card_instance_id)

    @property
    def _ticket(self) -> Ticket:
        return {"runId": self._run_id, "token": self._token, "seed": self.seed}

    def _decode(self, text: str) -> Ticket | Notice:
        ticket: Ticket = _TICKET.load(FORMAT.unseal(text))
        return Notice.UNKNOWN_TO_SERVER if ticket == self._refused else ticket

    def _taking(self, ticket: Ticket) -> Job[None]:
        """Switches to the run of this id and token, once the server has accepted them."""
        path = "runs", ticket["runId"]
        yield from self._asking(path, None, ("runId", "sequence"), ticket["token"])
        self._run_id, self._token, self.seed = ticket["runId"], ticket["token"], ticket["seed"]

    def _of_run(self, *path: str) -> Job[Any]:
        return self._asking(("runs", self._run_id, *path), None, ("runId", "sequence"))

    def _asking(
        self, path: tuple[str, ...], body: object, names: tuple[str, ...], token: str = ""
    ) -> Job[Any]:
        """Sends a request. A reply without these keys, such as a proxy's page, counts as none."""
        token = token or self._token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if body is not None:
            headers["Content-Type"] = "application/json"
        request = self._host.request(
            "GET" if body is None else "POST",
            "/".join((self._server, "api/v1", *(quote(part, safe="") for part in path))),
            body=None if body is None else canonical(body),
            headers=headers,
            timeout=TIMEOUT_SECONDS,
        )
        try:
            while (reply := request.poll()) is None:
                yield
        except GeneratorExit:
            request.cancel()
            raise
        try:
            answer = parse_json(reply.text)
        except ValueError:
            answer = None
        if not isinstance(answer, dict):
            raise OutageError
        if reply.status in (200, 201) and all(name in answer for name in names):
            return answer
        if 400 <= reply.status < 500 and reply.status not in (408, 429) and "code" in answer:
            code = str(answer["code"])
            detail = PHRASES.word(answer.get("detailPhrase"), str(answer.get("detail", code)))
            raise RefusalError(code, _REFUSALS.get(code) or detail[:200])
        wait = reply.headers.get("retry-after", "")
        raise OutageError(min(_LONGEST_WAIT, int(wait)) if wait.isdecimal() else 0)
