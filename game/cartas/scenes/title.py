"""The title: resume the saved run, or start one, from a typed seed if the player likes."""

from functools import partial
from math import sin

from pygame import Rect, Surface
from pygame.transform import rotozoom

from game.cartas.art import sounds
from game.cartas.art.gallery import Gallery
from game.cartas.facts.receipts import Event
from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.cartas.scenes.cards.frame import size_of
from game.cartas.scenes.cards.looks import LIT, aura
from game.cartas.scenes.dialogs.lesson import Lesson
from game.cartas.scenes.dialogs.options import CartasOptions
from game.cartas.scenes.new_run import import_run, new_run
from game.cartas.scenes.screen import CartasScreen
from game.cartas.scenes.shell import CartasShell
from game.engine.raster.images import OVER, with_alpha
from game.engine.storage.backup_steps import WARNING
from game.engine.text import msg, tr, translated
from game.engine.ui.backup_dialog import BackupDialog
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.field import Field
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.glass_skin.picture_cache import PICTURES
from game.engine.ui.glass_skin.plates import rimmed
from game.engine.ui.looks import Label
from game.engine.ui.scene import WayBack
from game.engine.ui.text import Style, drawable

LONGEST_SEED = 32
_FAN = ("spore_cloud", -1), ("wildfire", 1), ("hawk_eye", 0)
_ALERT = Label(
    Style(14, theme.GOLD, "Semibold"), glass=theme.SOLID._replace(edge=(*theme.GOLD, 200))
)
_WAIT = msg("Um instante…")
_RECOVERED = msg("A jornada salva estava danificada, e foi recuperada.")


class TitleScreen(CartasScreen):
    score = sounds.TITLE

    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self._is_shown = False
        self._entered = 0

    @property
    def is_finished(self) -> bool:
        return super().is_finished and self._entered > len(_FAN)

    @property
    def way_up(self) -> WayBack:
        return self.shell.go_to_hub if self.shell.has_hub else None

    def take_events(self, events: list[Event]) -> None:
        if self.shell.is_entering and self.shell.session.facts is not None:
            self.shell.play()

    def build(self, form: CardForm) -> None:
        shell, session, room = self.shell, self.shell.session, form.room
        run = session.facts.run if session.facts and session.facts.phase != "ended" else None
        wait = tr(_WAIT) if session.is_waiting else None
        size, step = 38 if form.is_low else 52, form.tall + form.gap
        news = translated(session.unreadable or "") or (
            tr(_RECOVERED) if run and session.link.is_recovered else None
        )
        note = form.px(58 if session.unreadable else 40 if news else 26)
        # A low window has no room for a row each.
        rows = 3 + bool(run) + (not form.is_low)
        height = (form.px(size * 1.3 + 34) + note + step * rows) / form.unit
        if form.is_upright:
            panel = form.centred(360, height)
            panel.bottom = room.bottom - room.h // 22
            self._stage = Rect(room.x, room.y + form.tall, room.w, panel.y - room.y - form.tall)
        else:
            panel = form.centred(380, height, Rect(room.centerx, room.y, room.w * 9 // 20, room.h))
            self._stage = Rect(room.x + room.w // 7, room.y, room.w * 5 // 14, room.h)
        inside = form.panel("menu", panel)
        logo = Rect(inside.x, inside.y, inside.w, form.px(size * 1.3))
        lettering = Label(Style(size, theme.BRIGHT, "Bold", size / 6, theme.GLOW))
        form.label("title", logo, "CARTAS", lettering, "title")
        line = Rect(inside.x, logo.bottom - form.px(4), inside.w, note)
        words = news or tr("Monte um baralho e defenda a clareira.")
        form.label("note", line, words, theme.SMALL, "status")
        row = below(inside, line.bottom + form.px(10))
        row.h = form.tall
        if run is not None:
            words = tr(
                "Continuar (andar {floor}, vida {hp})", floor=run["floor"], hp=run["player"]["hp"]
            )
            form.button("resume", row, words, shell.play, theme.PRIMARY, wait)
            row = row.move(0, step)
        look = theme.PLAIN if run else theme.PRIMARY
        new, seed = form.row(row, 2) if form.is_low else (row, row.move(0, step))
        form.button("new", new, tr("Nova jornada"), partial(new_run, shell), look, wait)
        typed = partial(shell.open, SeedDialog(shell))
        form.button("seed", seed, tr("Usar uma semente"), typed, why_not=wait)
        row.y = seed.y + step
        left, right = form.row(row, 2)
        form.button("import", left, tr("Importar"), shell.ask_for_file, why_not=wait)
        why_not = wait or (None if session.facts else tr("Não há jornada para exportar."))
        form.button("export", right, tr("Exportar"), shell.export_run, why_not=why_not)
        left, right = form.row(row.move(0, step), 2)
        form.button("options", left, tr("Opções"), partial(shell.open, CartasOptions(shell)))
        form.button("lesson", right, tr("Como jogar"), partial(shell.open, Lesson(shell)))
        if shell.has_hub:
            form.button(
                "leave",
                Rect(room.topleft, (form.px(84), form.tall)),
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

    def _add_language_button(self, form: CardForm) -> None:
        language = self.shell.language
        look = theme.READY if language.is_offering else theme.PLAIN
        rect = Rect(0, 0, look.width_for(language.label, form.unit) + form.px(24), form.tall)
        rect.topright = form.room.topright
        form.button("language", rect, language.label, language.choose_following, look)

    def _add_storage_warning(self, form: CardForm) -> None:
        """A button in a free corner, where the browser may erase the saves."""
        shell, room = self.shell, form.room
        if shell.host.storage.is_durable:
            return
        if form.is_upright:
            width = room.w - form.px(84) - form.gap
            rect = Rect(room.right - width, room.y, width, form.tall)
        else:
            width = min(form.px(400), room.w // 2 - form.gap)
            rect = Rect(room.x, room.bottom - form.tall, width, form.tall)
        form.button("backup", rect, tr(WARNING), lambda: shell.open(BackupDialog(shell)), _ALERT)

    def receive(self, data: bytes) -> None:
        import_run(self.shell, data)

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
        return sprites + gallery.figure("heroes", "guardian", height).sprites(x, feet, self.idle)

    def prepare(self) -> bool:
        self.shell.gallery.work(0.002)
        return False


class SeedDialog(CardDialog):
    title = msg("Semente")

    def __init__(self, shell: CartasShell) -> None:
        self._shell = shell
        self._field = Field(limit=LONGEST_SEED, placeholder=tr("Um número ou uma palavra"))

    def build(self, form: CardForm) -> None:
        area, row = form.foot(form.frame(self, 440, 250))
        box = Rect(area.topleft, (area.w, form.tall))
        why_not = None if self._field.text.strip() else tr("Digite uma semente.")
        form.field("typed", box, tr("Semente"), self._field, self._begin, why_not)
        words = tr("A mesma semente dá o mesmo mapa, as mesmas lutas e as mesmas ofertas.")
        if drawable(self._field.text) != self._field.text:
            words += " " + tr(
                "Letras que a fonte não tem aparecem como ?, mas valem como digitadas."
            )
        form.label("advice", below(area, box.bottom), words, theme.SMALL)
        form.button(
            "begin", form.row(row, 1)[0], tr("Começar"), self._begin, theme.PRIMARY, why_not
        )
        form.first = "typed"

    def _begin(self) -> None:
        self.close()
        new_run(self._shell, self._field.text)


@PICTURES.keeps
def _art_card(gallery: Gallery, art_id: str, width: int, degrees: int, unit: float) -> Surface:
    """A card that is all picture."""
    card = with_alpha(gallery.picture("cards", art_id, size_of(width)))
    rimmed(card, width * 0.08, width * 0.025, (*theme.GOLD, 255))
    image = aura(card.get_size(), unit, LIT).copy()
    image.blit(card, card.get_rect(center=image.get_rect().center), special_flags=OVER)
    return rotozoom(image, degrees, 1) if degrees else image
