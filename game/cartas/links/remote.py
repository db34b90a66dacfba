"""The engine on a server, through its REST API. The server keeps the run, and we keep its token."""

from urllib.parse import quote

from game.cartas.links.seeds import chosen_seed
from game.cartas.links.slot import TROUBLE, Slot
from game.cartas.session.facts import Json
from game.cartas.session.link import Change, Job, OutageError, RefusalError
from game.core.canonical import canonical, digest
from game.core.json_text import parse_json
from game.host.base import Host
from game.host.storage import StorageError

TIMEOUT_SECONDS = 10.0
_LONGEST_WAIT = 30
_PREVIEWS = {"item": "card-modifier-items", "upgrade": "card-upgrades"}
_UNKNOWN = "O servidor não reconhece a jornada salva. Nada foi apagado."
_REFUSALS = {
    "UNKNOWN_RUN": _UNKNOWN,
    "UNAUTHORIZED": _UNKNOWN,
    "UNSUPPORTED_ENGINE_VERSION": "A jornada salva é de uma versão que este servidor não traz.",
}


class RemoteLink:
    def __init__(self, host: Host, server: str) -> None:
        self.seed = ""
        self.unsaved: str | None = None
        self._host = host
        self._server = server
        self._slot = Slot(host.storage, f"cartas.server.{digest(server)}", "cartas-ticket")
        self._run_id = self._token = ""

    def resume(self) -> Job[bool]:
        if (ticket := self._slot.read("runId", "token", "seed")) is None:
            return False
        self._run_id, self._token, self.seed = ticket["runId"], ticket["token"], ticket["seed"]
        try:
            yield from self._of_run()
        except RefusalError:
            self._slot.disown()
            raise
        return True

    def start(self, seed: str) -> Job[None]:
        text, number = chosen_seed(seed)
        run = yield from self._asking(("runs",), {"seed": number}, ("runId", "token"))
        self._run_id, self._token, self.seed, self.unsaved = run["runId"], run["token"], text, None
        try:
            self._slot.claim()
            self._slot.write({"runId": self._run_id, "token": self._token, "seed": text})
        except StorageError as error:
            self.unsaved = TROUBLE[error.cause]

    def facts(self) -> Job[Json]:
        return self._asking(("runs", self._run_id, "facts"), None, ("run",))

    def submit(self, envelope: Json) -> Job[Json]:
        return self._asking(("runs", self._run_id, "commands"), envelope, ("sequence", "events"))

    def preview(self, change: Change, its_id: str, card_instance_id: str) -> Job[Json]:
        return self._of_run(_PREVIEWS[change], its_id, "preview", card_instance_id)

    def _of_run(self, *path: str) -> Job[Json]:
        return self._asking(("runs", self._run_id, *path), None, ("runId", "sequence"))

    def _asking(
        self, path: tuple[str, ...], body: Json | None, names: tuple[str, ...]
    ) -> Job[Json]:
        """The reply must have these names: a proxy's page or a cut answer counts as no answer."""
        headers = {"Authorization": f"Bearer {self._token}"} if self._token else {}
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
            raise RefusalError(code, _REFUSALS.get(code) or str(answer.get("detail", code))[:200])
        wait = reply.headers.get("retry-after", "")
        raise OutageError(min(_LONGEST_WAIT, int(wait)) if wait.isdecimal() else 0)
