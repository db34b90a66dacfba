"""`clareira cartas new DIR`: writes a small mod that works."""

import argparse
import json
import re
import sys
import unicodedata
from pathlib import Path

from game.cartas.cli.schemas import write_schemas
from game.cartas.engine.api import ENGINE_VERSION, Json

_SCHEMAS = ".schemas"
_ON_HIT = {"type": "ApplyStatus", "when": "Hit", "statusId": "burn", "amount": 2}
_CONTENT: dict[str, Json] = {
    "cards": {
        "cardId": "pepper",
        "presentation": {"name": "Malagueta", "description": "Arde duas vezes.", "artId": "ember"},
        "cardType": "Attack",
        "rarity": "Common",
        "cost": 1,
        "effects": [{"type": "Damage", "amount": 2, "hits": 2, "chainedEffects": [_ON_HIT]}],
    },
    "enemies": {
        "enemyId": "fire_toad",
        "presentation": {"name": "Sapo de Fogo", "description": "Engoliu uma brasa."},
        "hp": 36,
        "moves": [
            {"name": "Pulo", "effects": [{"type": "Damage", "amount": 8}]},
            {
                "name": "Arroto",
                "effects": [{"type": "ApplyStatus", "statusId": "burn", "amount": 5}],
            },
        ],
    },
    "encounters": {
        "encounterId": "hot_pond",
        "presentation": {"name": "Brejo Quente"},
        "tier": "edge",
        "enemyIds": ["fire_toad"],
    },
}
_ART = {
    "version": 1,
    "enemies": {"fire_toad": {"height": 0.7, "layers": [{"mesh": "toad", "tint": "#E86030"}]}},
}
_ENGLISH = {
    "Malagueta": "Chili Pepper",
    "Arde duas vezes.": "It burns twice.",
    "Sapo de Fogo": "Fire Toad",
    "Engoliu uma brasa.": "It swallowed an ember.",
    "Pulo": "Hop",
    "Arroto": "Burp",
    "Brejo Quente": "Hot Marsh",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")


def _files(name: str) -> dict[str, tuple[str, Json]]:
    """By path: each one's schema, and what it holds."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    package_id = re.sub(r"[^a-z0-9]+", "-", plain.lower()).strip("-")[:60]
    manifest = {
        "packageId": "my-mod" if package_id in ("", "clareira") else package_id,
        "name": re.sub(r"[^\w -]", "", name).strip()[:60] or "My mod",
        "author": "You",
        "engineVersion": ENGINE_VERSION,
        "extends": "clareira",
        "files": [{"kind": kind, "path": f"{kind}/{kind}.json"} for kind in _CONTENT],
    }
    return {
        "package.json": ("package", manifest),
        "art.json": ("art", _ART),
        "translations/en.json": ("translations", _ENGLISH),
        **{
            f"{kind}/{kind}.json": (kind, {next(iter(entry.values())): entry})
            for kind, entry in _CONTENT.items()
        },
    }


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    try:
        if folder.exists() and any(not each.name.startswith(".") for each in folder.iterdir()):
            print(f"clareira: {folder} is not empty; name a new folder", file=sys.stderr)
            return 1
        write_schemas(folder / _SCHEMAS)
        for path, (schema, data) in _files(folder.resolve().name).items():
            pointer = {"$schema": f"{'../' * path.count('/') or './'}{_SCHEMAS}/{schema}.json"}
            (folder / path).parent.mkdir(exist_ok=True)
            text = json.dumps(pointer | data, ensure_ascii=False, indent=2)
            (folder / path).write_text(text + "\n", "utf-8")
    except OSError as error:
        print(f"clareira: can't write {error.filename}: {error.strerror}", file=sys.stderr)
        return 1
    print(f"wrote a card, an enemy and its encounter in {folder}")
    print(f"play it: clareira cartas --content {folder} --encounter hot_pond")
    return 0
