"""The parser's second pass: from sorted lines to a checked score."""

import re

from game.engine.audio.declarations import Declarations, NameLookup, PatternDeclaration, SourceText
from game.engine.audio.notation import MelodyReader, NotationError, parse_drum_bar, quoted
from game.engine.audio.score import (
    MAX_BYTES,
    MAX_NOTES,
    Bar,
    Meter,
    Pattern,
    Problem,
    Score,
    ScoreError,
    Section,
    Track,
    Voice,
)
from game.engine.core.incremental_work import Work, finished

MAX_REPEATS, MAX_SEMITONES = 64, 48
_SECTION = re.compile(r"(.+?)([-+][0-9]{1,9})?(?:\*([0-9]{1,9}))?")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_NOT_UTF8 = "the encoding is not UTF-8; save it as UTF-8"


def parse(data: bytes) -> Score:
    """Raises ScoreError, which lists every problem."""
    return finished(parsing(data))


def parsing(data: bytes) -> Work[Score]:
    """`parse`, a line at a time."""
    declared = Declarations()
    for line, text in enumerate(_lines(data), 1):
        declared.read(line, text)
        yield
    builder = _Builder(declared)
    for pattern in declared.patterns:
        yield from builder.add_pattern(pattern)
    return builder.score()


def _lines(data: bytes) -> list[str]:
    if len(data) > MAX_BYTES:
        raise ScoreError(Problem(None, f"too large: a score may have {MAX_BYTES // 1024} kB"))
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        raise ScoreError(Problem(None, f"not a score, or {_NOT_UTF8}")) from error
    # Files that were joined have a BOM in the middle, and DOS ended a file with Ctrl-Z.
    lines = re.split("\r\n?|\n", text.replace("\ufeff", "").rstrip("\x1a"))
    for number, line in enumerate(lines, 1):
        if control := _CONTROL.search(line):
            cause = f"line {number} has the control character {ord(control[0]):#04x}"
            # UTF-16 with no BOM decodes as UTF-8 that is full of zeros.
            hint = f". If it is text, {_NOT_UTF8}" if control[0] == "\0" else ""
            raise ScoreError(Problem(None, f"not a score: {cause}{hint}"))
    return lines


class _Builder:
    def __init__(self, declared: Declarations) -> None:
        self._declared = declared
        self._problems = declared.problems
        self._patterns: dict[str, Pattern] = {}
        self._pattern_names = NameLookup(self._patterns)
        self._voice_names = NameLookup(declared.voices)
        self._readers: dict[int, MelodyReader] = {}
        # Music repeats itself, so each spelling of a bar is read once.
        self._known_bars: dict[tuple[int | None, str], Bar] = {}

    def add_pattern(self, source: PatternDeclaration) -> Work[None]:
        base = None if source.base is None else self._find_pattern(source.base)
        if source.base is not None and base is None:
            self._report(source.line, f"no pattern {quoted(source.base)} stands above this one")
        meter = (base.meter if base else Meter(**self._declared.settings))._replace(
            **source.settings
        )
        inherited = dict(base.tracks) if base else {}
        written: dict[str, tuple[Voice, list[Bar]]] = {}
        for (line, spelling), cells in source.music:
            name = self._voice_names.find(spelling)
            if name is None:
                self._report(line, f"no voice {quoted(spelling)} is declared")
                continue
            inherited.pop(name, None)
            if cells is None:
                written.pop(name, None)
            elif voice := self._declared.voices[name]:
                _, bars = written.setdefault(name, (voice, []))
                self._add_bars(bars, SourceText(line, name), cells, voice, meter.bar_steps)
            yield
        if base and inherited and base.meter.bar_steps != meter.bar_steps:
            self._report(
                source.line,
                f"bars have {meter.bar_steps} steps here, but {base.meter.bar_steps} in "
                f"{quoted(base.name)}: write again or mute {quoted(', '.join(inherited))}",
            )
        tracks = inherited | {
            name: Track(voice, tuple(bars), sum(bar.notes for bar in bars))
            for name, (voice, bars) in written.items()
        }
        if source.name and source.name in self._patterns:
            self._report(source.line, f"pattern {quoted(source.name)} is declared twice")
        length = max((len(track.bars) for track in tracks.values()), default=0)
        notes = sum(track.notes for track in tracks.values())
        self._patterns[source.name] = Pattern(source.name, meter, tracks, length, notes)
        self._pattern_names.add(source.name)

    def score(self) -> Score:
        declared = self._declared
        intro, loop = self._sections(declared.order["play"]), self._sections(declared.order["loop"])
        if not any(declared.order.values()):
            loop = tuple(Section(pattern) for pattern in self._patterns.values() if pattern.bars)
        score = Score(reverb=declared.reverb, intro=intro, loop=loop, **declared.texts)
        if not (intro or loop or self._problems):
            self._report(None, "no music: a score needs a pattern with at least one bar")
        if score.notes > MAX_NOTES:
            self._report(None, f"too many notes: {score.notes:,}; a score may have {MAX_NOTES:,}")
        if self._problems:
            raise ScoreError(*self._problems)
        return score

    def _add_bars(
        self, bars: list[Bar], where: SourceText, cells: list[str], voice: Voice, steps: int
    ) -> None:
        for number, cell in enumerate(cells, 1):
            try:
                bars.append(self._bar(cell, bars[-1] if bars else None, voice, steps))
            except NotationError as error:
                for message in error.args:
                    self._report(where.line, f"bar {number} of {quoted(where.text)}: {message}")
                bars.append(Bar(steps, 0, (), 0))

    def _bar(self, cell: str, before: Bar | None, voice: Voice, steps: int) -> Bar:
        if cell == "%":
            if before is None:
                raise NotationError("% has no bar before it to repeat")
            return before
        if cell == "_":
            return Bar(steps, 0, (), 0)
        if cell == "=" and voice.is_drum:
            raise NotationError("= holds a note, and a drum has none")
        if cell == "=":
            bar = Bar(steps, steps, (), 0)
        else:
            bar = self._written_bar(cell, None if voice.is_drum else voice.center)
        if bar.steps != steps:
            raise NotationError(f"has {bar.steps} step{'s' * (bar.steps != 1)}, and needs {steps}")
        if bar.held and before is None:
            raise NotationError(f"{cell[0]} has no note before it to hold")
        return bar

    def _written_bar(self, cell: str, center: int | None) -> Bar:
        """Parses one bar, with a cache. A `center` of None means drums."""
        bar = self._known_bars.get((center, cell))
        if bar is None:
            if center is None:
                bar = parse_drum_bar(cell)
            else:
                bar = self._readers.setdefault(center, MelodyReader(center)).parse_bar(cell)
            self._known_bars[center, cell] = bar
        return bar

    def _sections(self, entries: list[SourceText]) -> tuple[Section, ...]:
        sections = []
        for line, text in entries:
            section = self._section(text)
            if section is None:
                self._report(line, f"{quoted(text)} names no pattern; write A, A+2, A*3 or A-2*3")
            elif section.pattern.bars:
                sections.append(section)
        return tuple(sections)

    def _section(self, text: str) -> Section | None:
        match = _SECTION.fullmatch(text)
        if not match:
            return None
        name, shift, times = match[1], match[2] or "", min(max(int(match[3] or 1), 1), MAX_REPEATS)
        # A pattern may itself be called verse-2.
        if pattern := self._find_pattern(name + shift):
            return Section(pattern, 0, times)
        if pattern := self._find_pattern(name):
            return Section(pattern, min(max(int(shift), -MAX_SEMITONES), MAX_SEMITONES), times)
        return None

    def _find_pattern(self, spelling: str) -> Pattern | None:
        name = self._pattern_names.find(spelling)
        return None if name is None else self._patterns[name]

    def _report(self, line: int | None, message: str) -> None:
        self._problems.append(Problem(line, message))
