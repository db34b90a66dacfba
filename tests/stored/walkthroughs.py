"""Following a recorded walkthrough on any player: the desktop's or the page's.

A step may `press` the button whose name starts so (the `nth` such one), `type` a text or `bring` a
file. Then the screen `shows` these texts and has these buttons `chosen`, and the run that the step
`exports` replays to these lines.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

from tests.stored.files import RELEASES, read_json

# A pattern for a sample's words, in a step's JSON, and today's for the same thing. Never a figure.
REWORDED = {}


class Walkthrough(NamedTuple):
    release: Path
    game: str
    name: str
    storage: dict
    at: int
    steps: list

    def __str__(self):
        return f"{self.release.name}-{self.game}-{self.name}"


def walkthroughs(game):
    for release in RELEASES:
        storages = read_json(release / game / "storage.json.xz")
        for name, each in read_json(release / game / "walkthroughs.json.xz").items():
            storage = storages[each["storage"]]
            yield Walkthrough(release, game, name, storage, each["at"], each["steps"])


def follow(player, steps, release=None):
    """Returns each exported file, with the lines that it must replay to."""
    exports = []
    for number, step in enumerate(map(_reworded, steps)):
        try:
            _act(player, step, release)
            _until(player, lambda step=step: not _missing(player, step))
            if "exports" in step:
                exports.append((_until(player, player.exported), step["exports"]))
        except TimeoutError:
            missing, texts = _missing(player, step), player.texts()
            story = f"step {number}, {step}\nlacks {missing}\namong {texts}"
            raise AssertionError(story) from None
    return exports


def _reworded(step):
    text = json.dumps(step, ensure_ascii=False)
    for old, new in REWORDED.items():
        text = re.sub(old, new, text)
    return json.loads(text)


def _act(player, step, release):
    if "press" in step:
        nth = step.get("nth", 0)

        def found():
            names = enumerate(player.buttons())
            return [index for index, name in names if name.startswith(step["press"])][nth:]

        _until(player, found)
        player.look()
        player.press(_until(player, found)[0])
    elif "type" in step:
        player.type(step["type"])
    elif "bring" in step:
        player.bring(release / step["bring"])


def _missing(player, step):
    texts, chosen = player.texts(), player.chosen()
    missing = [fact for fact in step.get("shows", ()) if not _is_among(fact, texts)]
    return missing + [name for name in step.get("chosen", ()) if name not in chosen]


def _is_among(fact, texts):
    """An ellipsis stands for any words. A figure must be whole: 8 is not in 18, nor in 80."""
    pattern = ".*".join(re.escape(part.strip()) for part in fact.split("…"))
    whole = r"(?<!\d)" + pattern + r"(?!\d)" * fact[-1].isdigit()
    return any(re.search(whole, text, re.DOTALL) for text in texts)


def _until(player, find):
    for _ in range(player.patience):
        if found := find():
            return found
        player.wait()
    raise TimeoutError
