"""What the Mods screen does: listing, adding, switching and removing."""

from game.cartas.engine.api import ContentError
from game.cartas.engine.packages.files import MANIFEST, MAX_ZIP_BYTES
from game.cartas.mods.installed.archives import Archive, opening
from game.cartas.mods.installed.combining import (
    HAS_ERRORS,
    checking_beside,
    error_lines,
    name_and_description,
)
from game.cartas.mods.installed.interface import (
    MAX_MODS,
    MAX_TOTAL_MB,
    AlreadyAddedError,
    Media,
    ModError,
    ModProblem,
    ModRow,
)
from game.cartas.mods.installed.loader import MISSING, ModLoader
from game.cartas.mods.installed.store import StoredMod
from game.engine.core.incremental_work import Work
from game.engine.host.base import ZIP_START
from game.engine.text import msg, tr

_NO_ZIP = msg("Este arquivo não é um mod. Um mod de Cartas é um arquivo zip.")
_TOO_BIG = msg("Este arquivo passa de {size} MB, demais para um mod.", size=MAX_ZIP_BYTES // 10**6)
_UNREADABLE = msg("Este zip não abre como um mod de Cartas.")
_NO_ROOM = msg(
    "Cabem até {count} mods, com {size} MB ao todo. Remova algum.",
    count=MAX_MODS,
    size=MAX_TOTAL_MB,
)
_OLD_ONE_STAYS = msg("O arquivo novo não funciona, e por isso o mod ficou como estava.")
_SHADOWED = ModProblem(msg("Outra versão deste mod já vem com o jogo, e é ela que vale."))


class ModManager:
    def __init__(self, loader: ModLoader) -> None:
        self._loader = loader
        self._store = loader.store
        # Why a mod didn't come on, where that depends on the others. Any change may fix it.
        self._refused: dict[str, ModProblem] = {}

    @property
    def media(self) -> Media:
        return self._loader.media

    @property
    def run_media(self) -> Media:
        return self._loader.run_media

    def rows(self) -> list[ModRow]:
        loader, rows = self._loader, []
        if loader.built_in is not None:
            mod = _stored(loader.built_in)._replace(is_on=True)
            rows.append(_row(mod, loader.left_out.get(mod.key))._replace(is_built_in=True))
        elif loader.built_in_trouble is not None:
            rows.append(
                ModRow("", tr("Mod do jogo"), "", "", "", True, True, loader.built_in_trouble)
            )
        for mod in self._store.read_list():
            is_shadowed = loader.is_shadowed(mod)
            row = _row(mod, _SHADOWED if is_shadowed else self._trouble(mod))
            rows.append(row._replace(is_on=mod.is_on and not is_shadowed))
        return rows

    def adding(self, data: bytes, replace: bool = False) -> Work[str]:
        archive = yield from _opened(data)
        mod, listed = _stored(archive), self._store.read_list()
        old = next((each for each in listed if each.package_id == mod.package_id), None)
        if old is not None and old.key != mod.key and not (replace or old.errors):
            raise AlreadyAddedError(old.words[0])
        others = [each for each in listed if each is not old]
        if len(others) >= MAX_MODS or sum(m.size for m in (*others, mod)) > MAX_TOTAL_MB * 10**6:
            raise ModError(ModProblem(_NO_ROOM))
        trouble = yield from self._checking(mod, archive)
        is_working = old is not None and not old.errors and old.key != mod.key
        if trouble and is_working and (trouble.summary is HAS_ERRORS or (old and old.is_on)):
            raise ModError(ModProblem(_OLD_ONE_STAYS, trouble.errors or (tr(trouble.summary),)))
        yield from self._store.writing(archive)
        self._put(mod, trouble)
        yield from self._reloading_and_cleaning()
        return mod.key

    def switching(self, key: str, is_on: bool) -> Work[None]:
        mod = next((each for each in self._store.read_list() if each.key == key), None)
        if mod is None or self._loader.is_shadowed(mod):
            return
        if not is_on:
            self._put(mod, None, is_on=False)
        elif archive := (yield from self._loader.reading(key)):
            self._put(mod, (yield from self._checking(mod, archive)))
        else:
            self._put(mod, MISSING)
        yield from self._loader.loading()

    def removing(self, key: str) -> Work[None]:
        self._store.write_list([mod for mod in self._store.read_list() if mod.key != key])
        self._refused = {}
        yield from self._reloading_and_cleaning()

    def _checking(self, mod: StoredMod, archive: Archive) -> Work[ModProblem | None]:
        loader = self._loader
        if loader.is_shadowed(mod):
            return _SHADOWED
        yield from loader.loading()
        assert loader.playing is not None
        others = [each for each in loader.playing.archives if each.package.id != mod.package_id]
        try:
            loader.checked = yield from checking_beside(archive._replace(data=b""), others)
        except ModError as error:
            return error.trouble
        return None

    def _put(self, mod: StoredMod, trouble: ModProblem | None, is_on: bool = True) -> None:
        """Lists the mod, replacing any other version of it. Raises ModError."""
        errors = trouble.errors if trouble and trouble.summary is HAS_ERRORS else ()
        listed = {each.package_id: each for each in self._store.read_list()}
        listed[mod.package_id] = mod._replace(is_on=is_on and trouble is None, errors=errors)
        self._store.write_list(list(listed.values()))
        self._refused = {mod.key: trouble} if trouble else {}

    def _reloading_and_cleaning(self) -> Work[None]:
        yield from self._loader.loading()
        yield from self._loader.deleting_unused()

    def _trouble(self, mod: StoredMod) -> ModProblem | None:
        if mod.is_on:
            return self._loader.left_out.get(mod.key)
        return ModProblem(HAS_ERRORS, mod.errors) if mod.errors else self._refused.get(mod.key)


def _opened(data: bytes) -> Work[Archive]:
    if not data.startswith(ZIP_START):
        raise ModError(ModProblem(_NO_ZIP))
    if len(data) > MAX_ZIP_BYTES:
        raise ModError(ModProblem(_TOO_BIG))
    try:
        return (yield from opening(data))
    except ContentError as error:
        # The zip itself is the subject of a cause that names no file.
        problems = [each._replace(file=each.file or "zip") for each in error.problems]
        summary = HAS_ERRORS if problems[0].file == MANIFEST else _UNREADABLE
        raise ModError(ModProblem(summary, error_lines(problems))) from error


def _stored(archive: Archive) -> StoredMod:
    package = archive.package
    version = package.manifest.get("version", "")
    return StoredMod(
        archive.key,
        package.id,
        package.author,
        version,
        name_and_description(package),
        archive.size,
    )


def _row(mod: StoredMod, trouble: ModProblem | None) -> ModRow:
    name, description = mod.words
    return ModRow(mod.key, name, mod.author, mod.version, description, mod.is_on, False, trouble)
