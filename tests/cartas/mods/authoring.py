"""Small mods, in memory."""

import io
import json
import zipfile

from game.cartas.engine.packages.files import PackageFiles
from game.cartas.mods.mod_set import ModSet


def card(name, amount=7, **more):
    return {
        "cardId": name,
        "presentation": {"name": name.title(), "artId": "strike"},
        "cardType": "Attack",
        "rarity": "Common",
        "cost": 1,
        "effects": [{"type": "Damage", "amount": amount}],
        **more,
    }


def mod(name, manifest=(), files=(), **kinds):
    """Each keyword is a kind, with a list of its entries."""
    head = {"packageId": name, "name": name.title(), "engineVersion": 31, "extends": "clareira"}
    head["files"] = [{"kind": kind, "path": f"{kind}/a.json"} for kind in kinds]
    written = {"package.json": head | dict(manifest), **dict(files)}
    for kind, entries in kinds.items():
        written[f"{kind}/a.json"] = {next(iter(entry.values())): entry for entry in entries}
    encoded = {p: v if isinstance(v, bytes) else json.dumps(v).encode() for p, v in written.items()}
    return PackageFiles(name, encoded)


def content_of(*mods):
    return ModSet(mods).content()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return data.getvalue()
