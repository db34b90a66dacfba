"""Reads the mods that are on, and those that the run began with."""

from collections.abc import Sequence
from contextlib import suppress

from game.cartas.art.catalogue import load_catalogue
from game.cartas.engine.api import Content, ContentError
from game.cartas.mods.installed.archives import Archive, opening
from game.cartas.mods.installed.built_in import BuiltIn
from game.cartas.mods.installed.combining import (
    SHIPPED_ID,
    Combination,
    combining,
    error_lines,
    explain_problems,
    reading_media,
)
from game.cartas.mods.installed.interface import Media, ModError, ModProblem
from game.cartas.mods.installed.store import ModStore, StoredMod
from game.engine.core.incremental_work import Work
from game.engine.text import msg

MISSING = ModProblem(msg("O arquivo deste mod não está mais neste aparelho. Adicione-o de novo."))
_NO_BUILT_IN = msg("Não foi possível abrir o mod que vem com o jogo.")


class ModLoader:
    """`left_out` has, by key, why each mod that is on can't be played.

    With `is_live`, the built-in mod is being edited, and any run shows its latest art.
    """

    def __init__(self, store: ModStore, built_in: BuiltIn | None, is_live: bool = False) -> None:
        self.store = store
        self.built_in: Archive | None = None
        self.built_in_trouble: ModProblem | None = None
        self.left_out: dict[str, ModProblem] = {}
        self.playing: Combination | None = None
        # One that was just checked, which `loading` takes in place of reading it again.
        self.checked: Combination | None = None
        # One object whenever no mod is on, so that nothing is painted again.
        self.media = self.run_media = self._shipped_media = Media(load_catalogue(), {}, {})
        self._open_built_in = built_in
        self._is_live = is_live
        self._wanted: list[str] | None = None
        self._run_keys: tuple[str, ...] = ()

    def loading(self) -> Work[None]:
        """Does nothing unless the list has changed. A mod that fails is left out."""
        if self.built_in is None and self._open_built_in is not None:
            try:
                self.built_in, self.built_in_trouble = (yield from self._open_built_in()), None
            except ContentError as error:
                self.built_in_trouble = ModProblem(_NO_BUILT_IN, error_lines(error.problems))
                self._open_built_in = None
        archives, mods = [self.built_in] if self.built_in else [], self._mods_on()
        wanted = [each.key for each in archives] + [mod.key for mod in mods]
        if wanted == self._wanted and self.checked is None:
            return
        left_out = {}
        for mod in mods:
            if archive := (yield from self.reading(mod.key)):
                archives.append(archive)
            else:
                left_out[mod.key] = MISSING
        keys = {archive.key for archive in archives}
        playing = next(
            (each for each in self._loaded_combinations() if set(each.keys) == keys), None
        )
        try:
            playing = playing or (yield from combining(archives))
        except ContentError:
            playing = yield from _combining_those_that_work(archives, left_out)
        self.playing, self.checked = playing, None
        self.media = playing.media if playing.archives else self._shipped_media
        self._wanted, self.left_out = wanted, left_out

    def content(self) -> Content:
        assert self.playing is not None
        return self.playing.content

    def translations(self, language: str) -> dict[str, str]:
        both = self.media.translations, self.run_media.translations
        return {text: said for each in both for text, said in each.get(language, {}).items()}

    def is_shadowed(self, mod: StoredMod) -> bool:
        """Whether the built-in mod is another version of it."""
        return self.built_in is not None and self.built_in.package.id == mod.package_id

    def reading(self, key: str) -> Work[Archive | None]:
        loaded = self.built_in, *(a for each in self._loaded_combinations() for a in each.archives)
        if found := next((each for each in loaded if each and each.key == key), None):
            return found
        with suppress(ContentError):
            if (data := (yield from self.store.reading(key))) is not None:
                return (yield from opening(data))._replace(data=b"")
        return None

    def storing_for_run(self) -> Work[tuple[str, ...]]:
        """The keys for a new run to hold. The built-in zip is stored, so that it outlives this."""
        assert self.playing is not None
        if self.built_in is not None and self.store.is_run_kept:
            with suppress(ModError):
                yield from self.store.writing(self.built_in)
        return self.playing.keys

    def loading_run(self, keys: tuple[str, ...]) -> Work[None]:
        """If one of its zips is not here, the run shows the art of the mods that are on."""
        assert self.playing is not None
        if keys == self.playing.keys:
            self.run_media = self.media
        elif keys != self._run_keys or self._is_live or not keys:
            archives: list[Archive] = []
            for key in keys:
                if (archive := (yield from self.reading(key))) is None:
                    self.run_media, self._run_keys = self.media, ()
                    return
                archives.append(archive)
            if self._is_live and (edited := self.built_in):
                archives = [a for a in archives if a.package.id != edited.package.id] + [edited]
            try:
                media = yield from reading_media(archives)
            except ContentError:
                media = self.media
            self.run_media = media if archives else self._shipped_media
        self._run_keys = keys

    def deleting_unused(self) -> Work[None]:
        built_in = [self.built_in.key] if self.built_in else []
        return self.store.deleting_unused([*self._run_keys, *built_in])

    def _loaded_combinations(self) -> list[Combination]:
        return [each for each in (self.playing, self.checked) if each is not None]

    def _mods_on(self) -> list[StoredMod]:
        return [mod for mod in self.store.read_list() if mod.is_on and not self.is_shadowed(mod)]


def _combining_those_that_work(
    archives: Sequence[Archive], left_out: dict[str, ModProblem]
) -> Work[Combination]:
    """Takes them one by one, each after the one that it extends, and notes those that fail."""
    playing, waiting = (yield from combining([])), list(archives)
    while waiting:
        ids = {each.package.id for each in waiting} - {SHIPPED_ID}
        archive = next((each for each in waiting if each.package.extends not in ids), waiting[0])
        waiting.remove(archive)
        try:
            playing = yield from combining([*playing.archives, archive])
        except ContentError as error:
            left_out[archive.key] = explain_problems(archive, playing.archives, error.problems)
    return playing
