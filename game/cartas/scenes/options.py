"""The options: the comparison palette, the volumes, the motion and the backup."""

from functools import partial

from pygame import Rect

from game.cartas.scenes.backup import BackupWindow
from game.cartas.scenes.cards.numbers import Number
from game.cartas.scenes.kit import theme
from game.cartas.scenes.kit.form import Form
from game.cartas.scenes.kit.prose import Prose
from game.cartas.scenes.kit.window import Window
from game.cartas.session.options import MAX_SPEED, TINTS
from game.engine.storage.backup_dialog import TITLE
from game.engine.storage.settings import MAX_VOLUME

_PALETTE = (
    ("neutral", "Número igual", 0),
    ("lower", "Número menor", -1),
    ("higher", "Número maior", 1),
)
_VOLUMES = ("music_volume", "Música"), ("effects_volume", "Efeitos")
_ROWS = 8


class OptionsWindow(Window):
    title = "Opções"

    def build(self, form: Form) -> None:
        options, choose = self.shell.options, self.shell.choose
        rows = iter(self._rows(form))
        for name, label, trend in _PALETTE:
            place = self._named(form, next(rows), name, label)
            tint = getattr(options, name)
            following = TINTS[(TINTS.index(tint) + 1) % len(TINTS)]
            words, color = theme.TINTS[tint]
            look = theme.Worded(
                theme.PLAIN._replace(label=theme.PLAIN.label._replace(color=color)), words
            )
            form.button(
                name, place, f"{label}: {words}", partial(choose, **{name: following}), look
            )
            sample = Number("7", trend).runs(
                theme.BODY.style._replace(size=20), form.printer.palette
            )
            beside = Rect(place.x - form.px(44), place.y, form.px(40), place.h)
            form.label(f"{name}-sample", beside, "", Prose((sample,), is_centred=True), "group")
        place = self._named(form, next(rows), "speed", "Velocidade")
        faster = partial(choose, speed=options.speed % MAX_SPEED + 1)
        words = f"{options.speed}×"
        form.button(
            "speed", place, f"Velocidade: {words}", faster, theme.Worded(theme.PLAIN, words)
        )
        for name, label in _VOLUMES:
            self._volume(form, self._named(form, next(rows), name, label), name, label)
        label = "Reduzir o movimento"
        place = self._named(form, next(rows), "calm", label)
        look = theme.Worded(
            theme.PLAIN, "Sim" if self.shell.settings.value.reduced_motion else "Não"
        )
        toggle = partial(
            self.shell.change_settings, reduced_motion=not self.shell.settings.value.reduced_motion
        )
        form.button(
            "calm", place, label, toggle, look, is_chosen=self.shell.settings.value.reduced_motion
        )
        host, row = self.shell.host, next(rows)
        places = form.row(row, 2, 760) if host.has_full_screen else [row]
        form.button("backup", places[0], TITLE, partial(self.shell.open, BackupWindow()))
        if host.has_full_screen:
            form.button("full-screen", places[1], "Tela cheia", host.toggle_full_screen)

    def _rows(self, form: Form) -> list[Rect]:
        each, step = _ROWS if form.is_upright else 4, form.tall + form.gap
        area = self.frame(form, 760, 88 + each * step / form.unit)
        between = form.px(24)
        width = area.w if form.is_upright else (area.w - between) // 2
        return [
            Rect(area.x + i // each * (width + between), area.y + i % each * step, width, form.tall)
            for i in range(_ROWS)
        ]

    def _named(self, form: Form, row: Rect, key: str, label: str) -> Rect:
        """Writes the row's name, and returns the place for its control."""
        place = Rect(row.right - form.px(138), row.y, form.px(138), row.h)
        name = Rect(row.x + form.px(6), row.y, row.w - place.w - form.px(6), row.h)
        form.label(f"{key}-name", name, "", theme.Worded(theme.LEFT, label), "group")
        return place

    def _set_volume(self, name: str, level: int) -> None:
        # Music that was switched off in another game comes back with its volume.
        switch = {"music_on": True} if name == "music_volume" else {}
        self.shell.change_settings(**{name: level}, **switch)

    def _volume(self, form: Form, place: Rect, name: str, label: str) -> None:
        level: int = getattr(self.shell.settings.value, name)
        less = Rect(place.topleft, (place.h, place.h))
        for rect, sign, words, value, limit in (
            (less, "–", "menos", level - 1, "Já está em silêncio."),
            (less.move(place.w - place.h, 0), "+", "mais", level + 1, "Já está no máximo."),
        ):
            change, look = (
                partial(self._set_volume, name, value),
                theme.Worded(theme.PLAIN, sign),
            )
            why_not = None if 0 <= value <= MAX_VOLUME else limit
            form.button(f"{name}{sign}", rect, f"{label}: {words}", change, look, why_not)
        look = theme.Worded(theme.BODY, str(level))
        middle = place.inflate(-2 * place.h, 0)
        form.label(name, middle, f"{label}: {level} de {MAX_VOLUME}", look, "status")
