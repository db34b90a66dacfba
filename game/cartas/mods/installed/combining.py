"""Putting mods together, and telling the player why some can't be."""

from collections.abc import Sequence
from typing import NamedTuple

from game.cartas.art.catalogue import CatalogueError, load_catalogue
from game.cartas.engine.api import Content, ContentError, Problem
from game.cartas.engine.packages.package import Package
from game.cartas.mods.checking import MAX_SAVED_CONTENT, checking
from game.cartas.mods.installed.archives import Archive
from game.cartas.mods.installed.interface import Media, ModError, ModProblem
from game.cartas.mods.mod_set import ModSet, shipped_folder
from game.engine.core.incremental_work import Work
from game.engine.text import languages, msg

HAS_ERRORS = msg("Este mod tem erros. Mostre-os a quem o fez.")
SHIPPED_ID = "clareira"
_TOO_MUCH = msg("Com este mod, o conteúdo fica grande demais para salvar uma jornada.")
# They are stored beside the saves, so they stay small.
_MOST_ERRORS, _LONGEST_ERROR = 12, 240
_VERBS = "and", "clash", "are each", "removes"


class Combination(NamedTuple):
    """Archives that play together, each after those that it extends."""

    archives: tuple[Archive, ...]
    content: Content
    media: Media

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(archive.key for archive in self.archives)


def combining(archives: Sequence[Archive]) -> Work[Combination]:
    """Reads no model or score, which `checking_beside` did once. Raises ContentError."""
    return _combination(ModSet([each.package.source for each in archives]), archives)


def checking_beside(new: Archive, others: Sequence[Archive]) -> Work[Combination]:
    """Reads every file. Raises ModError with what stops `new` being played beside the others."""
    archives = [*others, new]
    mods = ModSet([each.package.source for each in archives])
    if errors := (yield from checking(mods)).errors:
        raise ModError(explain_problems(new, others, errors))
    if len(mods.content().text) > MAX_SAVED_CONTENT:
        raise ModError(ModProblem(_TOO_MUCH))
    return (yield from _combination(mods, archives))


def _combination(mods: ModSet, archives: Sequence[Archive]) -> Work[Combination]:
    yield from mods.loading()
    by_name = {each.package.source.name: each for each in archives}
    ordered = tuple(by_name[package.source.name] for package in mods.mods)
    return Combination(ordered, mods.content(), (yield from reading_media(ordered)))


def reading_media(archives: Sequence[Archive]) -> Work[Media]:
    """Raises ContentError."""
    catalogue, scores = load_catalogue(), dict[str, bytes]()
    texts: dict[str, dict[str, str]] = {}
    for package in (archive.package for archive in archives):
        try:
            catalogue.add(package.source)
        except CatalogueError as error:
            problem = Problem(error.file, error.place, error.cause, error.package)
            raise ContentError([problem]) from error
        scores |= {name: package.read_bytes(path) for name, path in package.scores().items()}
        for language in package.languages():
            yield
            texts.setdefault(language, {}).update(package.translations(language))
    return Media(catalogue, scores, texts)


def explain_problems(
    mod: Archive, others: Sequence[Archive], problems: Sequence[Problem]
) -> ModProblem:
    package, errors = mod.package, error_lines(problems)
    if package.extends not in (None, SHIPPED_ID, *(other.package.id for other in others)):
        return ModProblem(msg("Este mod precisa de outro ligado: “{name}”.", name=package.extends))
    for other in (archive.package for archive in others):
        # The validator quotes the name of a package that clashes, or that removes an entry.
        is_named = any(f'"{other.name}" {word}' in p.cause for p in problems for word in _VERBS)
        is_whole = other.extends is None and other.id != SHIPPED_ID == package.extends
        is_broken = any(problem.package == other.source.name for problem in problems)
        if is_named or is_whole or is_broken:
            words = msg(
                "“{first}” e “{second}” não funcionam juntos. Desligue um deles.",
                first=_name(other),
                second=_name(package),
            )
            return ModProblem(words, errors)
    return ModProblem(HAS_ERRORS, errors)


def error_lines(problems: Sequence[Problem]) -> tuple[str, ...]:
    lines = [str(each).replace(str(shipped_folder()), SHIPPED_ID) for each in problems]
    lines = [line[:_LONGEST_ERROR] + "…" * (len(line) > _LONGEST_ERROR) for line in lines]
    rest = len(lines) - _MOST_ERRORS
    return (*lines[:_MOST_ERRORS], *([f"… and {rest} more"] if rest > 0 else ()))


def name_and_description(package: Package) -> dict[str, tuple[str, ...]]:
    """Its name and its description, in each language that it has them in."""
    own = package.name, package.description
    words: dict[str, tuple[str, ...]] = {languages.PORTUGUESE: own}
    for language in set(package.languages()) & set(languages.available()):
        try:
            texts = package.translations(language)
        except ContentError:
            # The check reports it.
            continue
        words[language] = tuple(texts.get(text, text) for text in own)
    return words


def _name(package: Package) -> str:
    words = name_and_description(package)
    return words.get(languages.current(), words[languages.PORTUGUESE])[0]
