"""A folder of content: `package.json`, and the files that it registers."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.cartas.engine.content import Content, read_engine_version
from game.cartas.engine.errors import ContentError, Json
from game.cartas.engine.formats import KINDS
from game.cartas.engine.schema import (
    Findings,
    fields,
    identifier,
    listing,
    one_of,
    reference,
    text,
    where,
)
from game.cartas.engine.validation import Document, parse_json, validated
from game.engine.core.json_text import decode_json

MANIFEST = "package.json"
MAX_FILE_BYTES = 1_000_000


def _registration_faults(entry: Json) -> Iterator[tuple[str, str]]:
    folder, *rest = _parts(entry["path"])
    if folder != entry["kind"] or not rest or ".." in rest or not rest[-1].endswith(".json"):
        yield "path", f"must be a .json file in the canonical folder {entry['kind']}/"


_REGISTRATION = where(fields({"kind": one_of(*KINDS), "path": text(1, 200)}), _registration_faults)
_MANIFEST = fields(
    {
        "packageId": identifier,
        "engineVersion": read_engine_version,
        "worldId": reference("worlds"),
        "files": listing(_REGISTRATION, 1, 256),
    }
)


def load_folder(folder: Path) -> Content:
    """Takes its package.json too. Raises ContentError with every fault that it can find."""
    folder = folder.parent if folder.name == MANIFEST else folder
    findings = Findings()
    manifest = _manifest(folder, findings)
    documents = []
    for entry in manifest["files"]:
        file = "/".join(_parts(entry["path"]))
        documents.append(Document(file, entry["kind"], _read(folder, file, findings)))
    kinds = validated(manifest["worldId"], documents, findings)
    return Content(manifest["worldId"], kinds, manifest["engineVersion"])


def unregistered_files(folder: Path) -> list[str]:
    """JSON files in a canonical folder that the package leaves out, perhaps by mistake."""
    listed = {"/".join(_parts(entry["path"])) for entry in _manifest(folder, Findings())["files"]}
    present = (path for kind in KINDS for path in (folder / kind).rglob("*.json"))
    return sorted({path.relative_to(folder).as_posix() for path in present} - listed)


def _parts(path: str) -> list[str]:
    return path.replace("\\", "/").removeprefix("./").split("/")


def _manifest(folder: Path, findings: Findings) -> Any:
    if (manifest := _read(folder, MANIFEST, findings)) is not None:
        manifest = _MANIFEST(manifest, "", findings)
    if findings.problems:
        raise ContentError(findings.problems)
    return manifest


def _read(folder: Path, file: str, findings: Findings) -> Any:
    findings.file = file
    try:
        with (folder / file).open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        return findings.fault("", f"can't be read: {error.strerror}")
    if len(data) > MAX_FILE_BYTES:
        return findings.fault("", "is over 1 MB; split it into several files")
    source = decode_json(data)
    if (place := source.find("\ufffd")) >= 0:
        line = source.count("\n", 0, place) + 1
        return findings.fault(f"line {line}", "is not UTF-8; save the file as UTF-8")
    return parse_json(source, findings)
