"""The title: resume the saved run, or start one, from a typed seed if the player likes."""

from functools import partial
from math import ceil, sin

from pygame import Rect, Surface
from pygame.transform import rotozoom

from game.cartas.art.gallery import Gallery
from game.cartas.mods.installed.interface import ModRow
from game.cartas.scenes.cards.face_painting import size_of
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.widget_looks import LIT, aura
from game.cartas.scenes.dialogs.compendium import show_compendium
from game.cartas.scenes.dialogs.how_to_play import HowToPlayDialog
from game.cartas.scenes.dialogs.options import CartasOptions
from game.cartas.scenes.menus.base import MenuScreen
from game.cartas.scenes.menus.daily import offer_daily_run
from game.cartas.scenes.menus.heroes import begin_journey, show_heroes
from game.cartas.scenes.menus.history import HistoryDialog
from game.cartas.scenes.menus.seed import SeedDialog
from game.cartas.scenes.new_run import new_run
from game.cartas.scenes.shell import CartasShell
from game.engine.raster.images import OVER, with_alpha
from game.engine.text import msg, tr, translated
from game.engine.ui.backup_dialog import BackupDialog
from game.engine.ui.backup_steps import WARNING
from game.engine.ui.choices import Action
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.glass_looks import Label
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.glass_skin.picture_cache import PICTURES
from game.engine.ui.glass_skin.plates import rimmed
from game.engine.ui.scene import BackAction
from game.engine.ui.text import Style

_COLUMNS = 3
_ENTRY = theme.PLAIN._replace(label=theme.PLAIN.label._replace(size=14))
_FAN = ("spore_cloud", -1), ("wildfire", 1), ("hawk_eye", 0)
_ALERT = Label(
    Style(14, theme.GOLD, "Semibold"), glass=theme.SOLID._replace(edge=(*theme.GOLD, 200))
)
_WAIT = msg("Um instante…")
_RECOVERED = msg("A jornada salva estava danificada, e foi recuperada.")


class TitleScreen(MenuScreen):
    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self._is_shown = False
        self._entered = 0

    @property
    def is_finished(self) -> bool:
        return super().is_finished and self._entered > len(_FAN)

    @property
    def screen_back_action(self) -> BackAction:
        return self.shell.go_to_hub if self.shell.has_hub else None

    def build(self, form: CardForm) -> None:
        shell, session, room = self.shell, self.shell.session, form.room
        run = session.facts.run if session.facts and session.facts.phase != "ended" else None
        wait = tr(_WAIT) if session.is_waiting else None
        size, step = 38 if form.is_low else 52, form.button_height + form.gap
        news = translated(session.unreadable or "") or (
            tr(_RECOVERED) if run and session.backend.is_recovered else None
        )
        if not news and any(mod.trouble for mod in self._mods_on()):
            news = tr("Um mod ligado não funciona, e ficou de fora. Veja em Mods.")
        note = form.px(58 if session.unreadable else 40 if news else 26)
        entries = self._entries(wait)
        # In a low window, resuming shares a row with starting.
        rows = 1 + (bool(run) and not form.is_low) + ceil(len(entries) / _COLUMNS)
        height = (
            form.px(size * 1.3 + (24 if form.is_low else 34)) + note + step * rows
        ) / form.unit
        if form.is_upright:
            panel = form.centred(440, height)
            panel.bottom = room.bottom - room.h // 22
            self._stage = Rect(
                room.x, room.y + form.button_height, room.w, panel.y - room.y - form.button_height
            )
        else:
            left = min(room.centerx, room.right - form.px(410))
            panel = form.centred(470, height, Rect(left, room.y, room.right - left, room.h))
            self._stage = Rect(
                room.x + (left - room.x) // 5, room.y, (left - room.x) * 4 // 5, room.h
            )
        inside = form.panel("menu", panel)
        logo = Rect(inside.x, inside.y, inside.w, form.px(size * 1.3))
        lettering = Label(Style(size, theme.BRIGHT, "Bold", size / 6, theme.GLOW))
        form.label("title", logo, "CARTAS", lettering, "title")
        line = Rect(inside.x, logo.bottom - form.px(4), inside.w, note)
        words = news or tr("Monte um baralho e defenda a clareira.")
        form.label("note", line, words, theme.SMALL, "status")
        row = below(inside, line.bottom + form.px(4 if form.is_low else 10))
        row.h = form.button_height
        places = form.row(row, _COLUMNS, 400)
        new = places[0].union(places[1])
        if run is not None:
            words = tr(
                "Continuar (andar {floor}, vida {hp})", floor=run["floor"], hp=run["player"]["hp"]
            )
            look = theme.PRIMARY._replace(is_stacked=form.is_low)
            form.button("resume", places[0] if form.is_low else row, words, shell.play, look, wait)
            places = [place.move(0, 0 if form.is_low else step) for place in places]
            new = places[1] if form.is_low else new.move(0, step)
        look = theme.PLAIN if run else theme.PRIMARY
        form.button("new", new, tr("Nova jornada"), partial(begin_journey, shell), look, wait)
        form.button("heroes", places[2], tr("Heróis"), partial(show_heroes, shell), why_not=wait)
        for index, (key, words, action, why_not) in enumerate(entries):
            rect = places[index % _COLUMNS].move(0, step * (1 + index // _COLUMNS))
            form.button(key, rect, words, action, _ENTRY, why_not)
        if shell.has_hub:
            form.button(
                "leave",
                Rect(room.topleft, (form.px(84), form.button_height)),
                tr("« Jogos"),
                shell.go_to_hub,
            )
        if shell.needs_language_button:
            self._add_language_button(form)
        self._add_storage_warning(form)
        form.first = "resume" if run else "new"
        if not wait and not self._is_shown:
            self._is_shown = True
            form.focus(form.first)

    def _entries(self, wait: str | None) -> list[tuple[str, str, Action, str | None]]:
        """The small buttons, each with its key, label, action and why it is off. Nine fit."""
        shell = self.shell
        no_run = None if shell.session.facts else tr("Não há jornada para exportar.")
        no_mods = None if shell.mods else tr("Um servidor joga o seu próprio conteúdo.")
        seed = SeedDialog(partial(new_run, shell))
        return [
            ("daily", tr("Jornada do dia"), partial(offer_daily_run, shell), wait),
            ("history", tr("Histórico"), lambda: shell.open(HistoryDialog(shell)), wait),
            ("compendium", tr("Compêndio"), partial(show_compendium, shell), wait),
            ("seed", tr("Usar uma semente"), partial(shell.open, seed), wait),
            ("import", tr("Importar"), shell.ask_for_file, wait),
            ("export", tr("Exportar"), shell.export_run, wait or no_run),
            ("mods", self._mods_label(), shell.show_mods, wait or no_mods),
            ("options", tr("Opções"), partial(shell.open, CartasOptions(shell)), None),
            ("lesson", tr("Como jogar"), partial(shell.open, HowToPlayDialog(shell)), None),
        ]

    def _mods_on(self) -> list[ModRow]:
        return [mod for mod in self.shell.mods.rows() if mod.is_on] if self.shell.mods else []

    def _mods_label(self) -> str:
        count = sum(mod.trouble is None for mod in self._mods_on())
        return tr("Mods ({count})", count=count) if count else tr("Mods")

    def _add_language_button(self, form: CardForm) -> None:
        language = self.shell.language
        look = theme.READY if language.is_offering else theme.PLAIN
        rect = Rect(
            0, 0, look.width_for(language.label, form.unit) + form.px(24), form.button_height
        )
        rect.topright = form.room.topright
        if form.is_low:
            rect.right = self._stage.right - form.gap
        form.button("language", rect, language.label, language.switch_to_next, look)

    def _add_storage_warning(self, form: CardForm) -> None:
        """A button in a free corner, where the browser may erase the saves."""
        shell, room = self.shell, form.room
        if shell.host.storage.is_durable:
            return
        if form.is_upright:
            width = room.w - form.px(84) - form.gap
            rect = Rect(room.right - width, room.y, width, form.button_height)
        else:
            width = min(form.px(400), self._stage.right - room.x - form.gap)
            rect = Rect(room.x, room.bottom - form.button_height, width, form.button_height)
        form.button("backup", rect, tr(WARNING), lambda: shell.open(BackupDialog(shell)), _ALERT)

    def sprites(self) -> list[Sprite]:
        stage, gallery = self._stage, self.shell.gallery
        height = max(20, min(stage.h * 0.3, stage.w * 0.42))
        x, feet = stage.centerx, stage.centery + height * 1.15
        sprites = []
        # Each is painted when it is first shown, so they come on one in each frame.
        self._entered += 1
        for art_id, side in _FAN[: self._entered]:
            card = _art_card(gallery, art_id, round(height * 0.62), -16 * side, self.viewport.unit)
            bob = sin(self.idle * 1.3 + side * 2) * height * 0.025
            y = feet - height * (1.62 - 0.13 * abs(side)) + bob
            sprites.append(centred(card, x + side * height * 0.58, y))
        if self._entered <= len(_FAN):
            return sprites
        facts = self.shell.session.facts
        art_id = facts.run["player"]["artId"] if facts else "guardian"
        return sprites + gallery.figure("heroes", art_id, height).sprites(x, feet, self.idle)


@PICTURES.cached
def _art_card(gallery: Gallery, art_id: str, width: int, degrees: int, unit: float) -> Surface:
    """A card that is all picture."""
    card = with_alpha(gallery.picture("cards", art_id, size_of(width)))
    rimmed(card, width * 0.08, width * 0.025, (*theme.GOLD, 255))
    image = aura(card.get_size(), unit, LIT).copy()
    image.blit(card, card.get_rect(center=image.get_rect().center), special_flags=OVER)
    return rotozoom(image, degrees, 1) if degrees else image
