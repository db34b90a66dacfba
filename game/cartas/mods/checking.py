"""All that is wrong with a set of mods: what stops it being played, and likely mistakes."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.cartas.art.catalogue import FILE_NAME, Catalogue, CatalogueError, load_catalogue
from game.cartas.engine.api import Content, ContentError, Problem
from game.cartas.engine.content.fields import ITEMS
from game.cartas.engine.content.revision import look_of
from game.cartas.engine.content.validation import route, starting_worlds, tiers_of
from game.cartas.engine.packages.files import MANIFEST
from game.cartas.engine.packages.package import Package
from game.cartas.mods.mod_set import ModSet
from game.engine.assets import assets_folder
from game.engine.audio.parser import parsing
from game.engine.audio.score import ScoreError
from game.engine.core.incremental_work import Work
from game.engine.text.languages import BASIC_CHARACTERS

# A run's content is saved with it, in a browser's 5 MB, and its export may have 1 MB.
MAX_SAVED_CONTENT = 700_000
# The category of art.json for each kind of content.
_ART = {
    **{kind: kind for kind in ("cards", "enemies", "heroes", "statuses", "relics", "potions")},
    **{"events": "events", ITEMS: "modifier_items", "worlds": "stages"},
}


class Report(NamedTuple):
    """`used` has the package and path of each file that the game reads."""

    errors: list[Problem]
    warnings: list[Problem]
    used: set[tuple[str, str]]


def checking(mods: ModSet) -> Work[Report]:
    """Reads every file of the mods, a little at a time."""
    report, packages = Report([], [], set()), []
    try:
        packages = mods.mods
        yield from mods.loading()
    except ContentError as error:
        report.errors.extend(error.problems)
    catalogue = Catalogue()
    try:
        catalogue = load_catalogue([each.source for each in packages] or mods.sources)
        report.used.update((yield from catalogue.checked()))
    except CatalogueError as error:
        report.errors.append(Problem(error.file, error.place, error.cause, error.package))
    for package in packages:
        yield from _check_extras(package, report)
    report.errors.extend(_clashes(packages, catalogue))
    if not report.errors:
        for package in packages:
            report.warnings.extend(_warnings(package, mods, catalogue))
            yield
        if packages and len(mods.content().text) > MAX_SAVED_CONTENT:
            size = f"{MAX_SAVED_CONTENT // 1_000} kB"
            cause = f"takes the game's content past {size}, so the Mods screen will refuse it"
            report.warnings.append(packages[-1].problem("", "", cause))
    return report


def _check_extras(package: Package, report: Report) -> Work[None]:
    """Its translations and scores."""
    name, files = package.source
    paths = [MANIFEST, FILE_NAME, *(path for _, path in package.registered_files())]
    for language in package.languages():
        paths.append(f"translations/{language}.json")
        try:
            package.translations(language)
        except ContentError as error:
            report.errors.extend(error.problems)
    for path in package.scores().values():
        paths.append(path)
        try:
            yield from parsing(package.read_bytes(path))
        except ContentError as error:
            report.errors.extend(error.problems)
        except ScoreError as error:
            for line, cause in error.problems:
                report.errors.append(package.problem(path, f"line {line}" if line else "", cause))
    report.used.update((name, path) for path in paths if path in files)


def _clashes(packages: list[Package], catalogue: Catalogue) -> Iterator[Problem]:
    """Clashes of art and scores. Clashes of content are found while merging."""
    by_source = {package.source.name: package for package in packages}
    found = [
        (by_source[each.first], by_source[each.second], FILE_NAME, f"{each.category}.{each.art_id}")
        for each in catalogue.clashes
        if packages
    ]
    composers: dict[str, Package] = {}
    for package in packages:
        for path in package.scores().values():
            found += [(composers[path], package, path, "")] if path in composers else []
            composers[path] = package
    for first, second, file, path in found:
        if first.extends is not None and second.extends != first.id:
            cause = f'"{first.name}" and "{second.name}" clash, as both change it; switch one off'
            yield second.problem(file, path, cause)


def _warnings(package: Package, mods: ModSet, catalogue: Catalogue) -> Iterator[Problem]:
    content = mods.content()
    for file in package.unregistered_files():
        yield package.problem(file, "", "not registered in package.json, so not read")
    for file, needed in package.misnamed_files():
        yield package.problem(file, "", f"not read; its name must be {needed}")
    yield from _unused_translations(package, mods)
    yield from _rare_characters(
        package, MANIFEST, [package.name, package.author, package.description]
    )
    for language in package.languages():
        texts = package.translations(language)
        yield from _rare_characters(package, f"translations/{language}.json", texts)
    for kind, file in package.registered_files():
        entries = package.read(file)
        yield from _rare_characters(package, file, entries)
        for name in entries:
            if name in content.kinds[kind]:
                for cause in _likely_mistakes(mods, catalogue, kind, name):
                    yield package.problem(file, name, cause)


def _unused_translations(package: Package, mods: ModSet) -> Iterator[Problem]:
    """A text is found by its exact spelling, so one that was changed loses its translation."""
    if not (languages := package.languages()):
        return
    texts = set(_texts_in(mods.content().kinds))
    texts.update(text for each in mods.mods for text in (each.name, each.author, each.description))
    for language in languages:
        for source in package.translations(language):
            if source not in texts:
                cause = "translates nothing: no text of the content is spelt exactly like this"
                yield package.problem(f"translations/{language}.json", source, cause)


def _rare_characters(package: Package, file: str, value: object) -> Iterator[Problem]:
    if rare := sorted(set("".join(_texts_in(value))).difference(BASIC_CHARACTERS)):
        cause = f"the web page's font may lack {' '.join(rare[:20])}, and show a box for each"
        yield package.problem(file, "", cause)


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _texts_in(part)


def _likely_mistakes(mods: ModSet, catalogue: Catalogue, kind: str, name: str) -> Iterator[str]:
    content = mods.content()
    entry = content.kinds[kind][name]
    if kind in _ART and not catalogue.has(_ART[kind], art_id := look_of(entry, name)["artId"]):
        is_default_stage = kind == "worlds" and name == content.world_id
        if not is_default_stage:
            yield f'has no art: add "{art_id}" under "{_ART[kind]}" in art.json, or set its artId'
    if kind == "enemies" and not _is_met(content, name):
        yield "is in no encounter, and nothing summons it"
    if kind == "encounters" and not _is_reached(content, entry):
        yield f'is never met: no world has the tier "{entry["tier"]}", and no event starts it'
    if kind == "worlds" and name not in _worlds_in_play(content):
        yield 'is never reached: set its "start", or make it the "next" of another'
    music = entry.get("music", {})
    for score in [music] if isinstance(music, str) else music.values():
        is_shipped = (assets_folder() / "music" / f"{score}.scrim").is_file()
        if not is_shipped and not any(score in each.scores() for each in mods.mods):
            yield f"names a score that is not there: music/{score}.scrim"


def _worlds_in_play(content: Content) -> set[str]:
    starts = starting_worlds(content.worlds, content.world_id)
    return {name for first in starts for name in route(content.worlds, first)}


def _is_met(content: Content, enemy_id: str) -> bool:
    # Its own definition names it once, and any other mention is a Summon.
    is_summoned = content.text.count(f'"enemyId":"{enemy_id}"') > 1
    return is_summoned or any(enemy_id in each["enemyIds"] for each in content.encounters.values())


def _is_reached(content: Content, encounter: dict[str, str]) -> bool:
    in_event = content.text.count(f'"encounterId":"{encounter["encounterId"]}"') > 1
    worlds = (content.worlds[name] for name in _worlds_in_play(content))
    return in_event or any(encounter["tier"] in tiers_of(world) for world in worlds)
