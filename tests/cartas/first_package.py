"""The package of engine 30. It never changes, so rebalancing breaks no test that uses it."""

import json
import shutil
from pathlib import Path

FOLDER = Path(__file__).with_name("engine") / "samples/package_v30"


def package_with(folder, **hero):
    """A copy of it, with these changes to its hero."""
    shutil.copytree(FOLDER, folder)
    file = folder / "worlds/world1.json"
    worlds = json.loads(file.read_text("utf-8"))
    worlds["world1"]["hero"].update(hero)
    file.write_text(json.dumps(worlds))
    return folder
