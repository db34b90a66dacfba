"""The parser's first pass: sort the lines of a score by what they declare."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.engine.audio.drums import DRUMS
from game.engine.audio.instruments import INSTRUMENTS
from game.engine.audio.notation import NotationError, quoted
from game.engine.audio.parameters import METER_KEYS, VOICE_KEYS, parse_pair, parse_setting
from game.engine.audio.score import MAX_VOICES, Problem, Voice

_COMMENT = re.compile(r"(?:^|\s)#")
_TEXT_FIELDS = {"title": "title", "composer": "composer", "by": "composer", "about": "about"}


class SourceText(NamedTuple):
    line: int
    text: str


class PatternDeclaration(NamedTuple):
    line: int
    name: str
    base: str | None
    settings: dict[str, Any]
    # A voice's name with its bars, or with None where it is muted.
    music: list[tuple[SourceText, list[str] | None]]


class Declarations:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.texts = {"title": "", "composer": "", "about": ""}
        self.reverb = 0.3
        self.settings: dict[str, Any] = {}
        # None stands for a voice whose declaration failed: its music is skipped, without errors.
        self.voices: dict[str, Voice | None] = {}
        self.patterns: list[PatternDeclaration] = []
        self.order: dict[str, list[SourceText]] = {"play": [], "loop": []}
        self._line = 0

    def read(self, line: int, text: str) -> None:
        self._line = line
        if "#" in text:
            text = _COMMENT.split(text, maxsplit=1)[0]
        head, bar_line, bars = text.partition("|")
        try:
            if bar_line and self._is_voice_name(head):
                # A double bar line leaves an empty string, and is no bar.
                cells = [cell.strip() for cell in bars.rstrip().split("|") if cell]
                self._pattern("music").music.append((SourceText(line, head.strip()), cells))
            elif words := text.split():
                self._statement(words[0], words[1:])
        except NotationError as error:
            self._report(*error.args)

    def _is_voice_name(self, head: str) -> bool:
        words = head.split()
        return len(words) == 1 and (words[0] in self.voices or words[0].lower() not in _TEXT_FIELDS)

    def _statement(self, first: str, words: list[str]) -> None:
        keyword = first.lower()
        if keyword in _TEXT_FIELDS:
            field = _TEXT_FIELDS[keyword]
            earlier = self.texts[field] if field == "about" else ""
            self.texts[field] = " ".join([earlier, *words]).lstrip()
        elif keyword == "reverb":
            self.reverb = parse_setting(keyword, " ".join(words))
        elif keyword in METER_KEYS:
            self._settings()[keyword] = parse_setting(keyword, " ".join(words))
        elif keyword.partition("=")[0] in METER_KEYS:
            self._settings().update(self._pairs([first, *words], METER_KEYS))
        elif keyword == "voice":
            self._declare_voice(words)
        elif keyword == "pattern":
            self._open_pattern(words)
        elif keyword not in ("mute", "play", "loop"):
            raise NotationError(f"{quoted(first)} is no keyword; music is written VOICE | bar |")
        elif not words:
            raise NotationError(f"{keyword} needs a {'voice' if keyword == 'mute' else 'pattern'}")
        elif keyword == "mute":
            self._pattern("mute").music.extend(
                (SourceText(self._line, name), None) for name in words
            )
        else:
            self.order[keyword] += [SourceText(self._line, word) for word in words]

    def _declare_voice(self, words: list[str]) -> None:
        if not words:
            raise NotationError("voice needs a name and an instrument")
        name = words[0]
        if name in self.voices:
            raise NotationError(f"voice {quoted(name)} is declared twice")
        self.voices[name] = None
        if len(self.voices) > MAX_VOICES:
            raise NotationError(f"too many voices: a score may have {MAX_VOICES}")
        if len(words) < 2:
            raise NotationError(f"voice {quoted(name)} needs an instrument")
        instrument, keys = words[1].lower(), self._pairs(words[2:], VOICE_KEYS)
        if instrument not in INSTRUMENTS and instrument not in DRUMS:
            raise NotationError(f"unknown instrument {quoted(words[1])}")
        self.voices[name] = Voice(instrument, **keys)

    def _open_pattern(self, words: list[str]) -> None:
        name, rest, base = words[0] if words else "", words[1:], None
        if not name:
            self._report("pattern needs a name")
        if rest and rest[0].lower() == "from":
            base, rest = rest[1] if len(rest) > 1 else None, rest[2:]
            if base is None:
                self._report("from needs a pattern")
        settings = self._pairs(rest, METER_KEYS)
        self.patterns.append(PatternDeclaration(self._line, name, base, settings, []))

    def _pairs(self, words: list[str], keys: tuple[str, ...]) -> dict[str, Any]:
        pairs = {}
        for word in words:
            try:
                key, value = parse_pair(word, keys)
                pairs[key] = value
            except NotationError as error:
                self._report(*error.args)
        return pairs

    def _settings(self) -> dict[str, Any]:
        return self.patterns[-1].settings if self.patterns else self.settings

    def _pattern(self, what: str) -> PatternDeclaration:
        if not self.patterns:
            raise NotationError(f"{what} must come after a pattern line")
        return self.patterns[-1]

    def _report(self, *messages: str) -> None:
        self.problems += [Problem(self._line, message) for message in messages]


class NameLookup:
    """Finds a declared name: as it is written or, failing that, in another case."""

    def __init__(self, declared: Mapping[str, object]) -> None:
        self._declared = declared
        self._by_lower_case = {name.lower(): name for name in declared}

    def add(self, name: str) -> None:
        self._by_lower_case[name.lower()] = name

    def find(self, name: str) -> str | None:
        return name if name in self._declared else self._by_lower_case.get(name.lower())
