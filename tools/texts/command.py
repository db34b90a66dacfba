"""`make texts`: updates every PO file, and lists what is left to do."""

from collections.abc import Iterable

from babel.core import UnknownLocaleError
from babel.messages.catalog import Catalog

from game.engine.text.languages import folder
from game.engine.text.po_files import read_catalogue
from tools.shell import ToolError, say
from tools.texts import catalogues, checks
from tools.texts.extraction import Extracted, extract

_BLANKS_SHOWN = 40


def update_catalogues(new_language: str | None = None) -> int:
    extracted = extract()
    new_file = folder() / f"{new_language}.po"
    if new_language and not new_file.exists() and not extracted.problems:
        catalogues.update(catalogue := _new_catalogue(new_language), extracted.texts)
        catalogues.write(catalogue, new_file)
        say(f"Wrote {new_file}, with {len(catalogue):,} texts to translate.")
        return 0
    if not extracted.problems:
        for path in folder().glob("*.po"):
            catalogue = read_catalogue(path)
            catalogues.update(catalogue, extracted.texts)
            catalogues.write(catalogue, path)
    return check_catalogues(extracted)


def check_catalogues(extracted: Extracted | None = None) -> int:
    """Changes nothing. Returns an exit status."""
    texts, problems = extracted or extract()
    problems += checks.source_problems(texts)
    for path in sorted(folder().glob("*.po")):
        found = checks.catalogue_problems(read_catalogue(path), texts)
        problems += [f"{path.name}: {problem}" for problem in _shortened(found)]
    say("\n".join(problems) or "The catalogues are complete.")
    return int(bool(problems))


def _shortened(problems: Iterable[str]) -> list[str]:
    """A new language's thousands of blanks would bury its mistakes."""
    blanks: list[str] = []
    mistakes: list[str] = []
    for problem in problems:
        (blanks if problem.endswith(checks.UNTRANSLATED) else mistakes).append(problem)
    if (more := len(blanks) - _BLANKS_SHOWN) > 0:
        blanks[_BLANKS_SHOWN:] = [f"and {more:,} more to translate"]
    return blanks + mistakes


def _new_catalogue(code: str) -> Catalog:
    try:
        if (catalogue := catalogues.new_catalogue(code)).locale is not None:
            return catalogue
    except (ValueError, UnknownLocaleError):
        pass
    raise ToolError(f"NEW must be a language's code, such as es or pt_PT, not {code!r}")
