"""Exported runs. One played here carries its content; one on a server carries its token."""

from typing import Any

from game.cartas.engine.api import Content, ContentError, EngineError, Gateway, Journal, Library
from game.cartas.saves.run_saves import restored_run
from game.cartas.session.backend import RefusalError
from game.cartas.session.save_notices import Notice
from game.engine.core.json_text import imported_text
from game.engine.core.records import MAX_SIZE, Flaw, RecordError, parse_object
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema import Schema
from game.engine.core.schema_builders import record, sequence, string
from game.engine.text import msg

RUN_FORMAT = RecordFormat("clareira/cartas/jornada")
TICKET_FORMAT = RecordFormat("clareira/cartas/jornada-no-servidor")
_TEXT = string(MAX_SIZE)
_TEXTS = sequence(_TEXT, 0, MAX_SIZE)
_RUN = record(dict[str, Any], seed=string(64), snapshot=_TEXT, log=_TEXTS, content=_TEXTS)
_WORD = string(200).where(lambda text: text.isascii() and text.isprintable())
_TICKET = record(dict[str, str], server=string(300), runId=_WORD, token=_WORD, seed=string(64))
_FLAWS = {
    Flaw.DAMAGED: msg("O arquivo está danificado: foi cortado ou alterado."),
    Flaw.TOO_BIG: msg("O arquivo passa de 1 MB, demais para uma jornada."),
    Flaw.NEWER: msg("O arquivo é de uma versão mais nova do jogo. Atualize-o para abri-lo."),
    Flaw.OTHER_KIND: msg("O arquivo não é uma jornada de Cartas."),
}
_ELSEWHERE = {
    RUN_FORMAT.kind: msg(
        "Esta jornada foi jogada sem servidor. Abra Cartas sem servidor e importe-a."
    ),
    TICKET_FORMAT.kind: msg("Esta jornada fica em um servidor. Abra Cartas nele e importe-a."),
}


def export_run(journal: Journal, seed: str) -> bytes:
    """Raises RefusalError for a run that no import would accept."""
    content = [journal.gateway.library.get(revision).text for revision in journal.run.revisions]
    body = {"seed": seed, "snapshot": journal.run.snapshot(), "content": content}
    # A run plays on without its log, so a very long one leaves that behind.
    for log in (journal.log, []):
        if len(data := _file(RUN_FORMAT, body | {"log": log})) <= MAX_SIZE:
            return data
    raise RefusalError(
        "TOO_BIG", msg("O conteúdo desta jornada passa de 1 MB, demais para exportar.")
    )


def import_run(data: bytes, latest: Content) -> tuple[Journal, str]:
    """The run, with a library of the file's content, and its typed seed. Raises RefusalError."""
    body = _read(data, RUN_FORMAT, _RUN)
    texts = {}
    for text in body["content"]:
        try:
            texts[Content.from_text(text).revision] = text
        except ContentError:
            # The run then says whether that is for a newer engine, or damaged.
            continue
    gateway = Gateway(Library(latest, texts.get))
    run = restored_run(gateway, body["snapshot"])
    if isinstance(run, Notice):
        raise _refusal(Flaw.NEWER if run is Notice.NEWER else Flaw.DAMAGED)
    try:
        gateway.facts(run)
    except (EngineError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise _refusal(Flaw.DAMAGED) from error
    return Journal(gateway, run, body["log"]), body["seed"]


def export_ticket(server: str, ticket: dict[str, str]) -> bytes:
    return _file(TICKET_FORMAT, {"server": server, **ticket})


def import_ticket(data: bytes, server: str) -> dict[str, str]:
    """Raises RefusalError. A token is never sent to another server than its own."""
    ticket: dict[str, str] = _read(data, TICKET_FORMAT, _TICKET)
    if (its_server := ticket.pop("server")) != server:
        raise RefusalError(
            "OTHER_SERVER", msg("Esta jornada fica em outro servidor: {server}", server=its_server)
        )
    return ticket


def _file(record_format: RecordFormat, body: object) -> bytes:
    return f"{record_format.seal(body)}\n".encode()


def _read(data: bytes, record_format: RecordFormat, shape: Schema[Any]) -> Any:
    if len(data) > MAX_SIZE:
        raise _refusal(Flaw.TOO_BIG)
    text = imported_text(data)
    if not text.startswith("{") and "clareira/cartas" not in text:
        raise _refusal(Flaw.OTHER_KIND)
    try:
        kind = str(parse_object(text).get("kind"))
        if kind != record_format.kind and kind in _ELSEWHERE:
            raise RefusalError("ELSEWHERE", _ELSEWHERE[kind])
        return shape.load(record_format.unseal(text))
    except RecordError as error:
        raise _refusal(error.flaw) from error


def _refusal(flaw: Flaw) -> RefusalError:
    return RefusalError(flaw.name, _FLAWS[flaw])
