"""The base of Cartas' screens: the scenery, the session's notices, and painting card faces."""

from game.cartas.api_types.cards import Card
from game.cartas.api_types.receipts import Event
from game.cartas.art import sounds
from game.cartas.art.stage_camera import stage_camera
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.inspector import Inspector
from game.cartas.scenes.cards.tiles import Tile
from game.cartas.scenes.shell import CartasShell
from game.cartas.session.session import Answered, Published, Refused, Stalled
from game.engine.host.base import ZIP_START
from game.engine.host.viewport import Viewport
from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.engine.ui.compositor import Picture, Sprite
from game.engine.ui.controls import Controls
from game.engine.ui.dialog import Question
from game.engine.ui.glass_skin.screen import TooltipScreen
from game.engine.ui.scene import BackAction

_OFFLINE = msg(
    "O servidor não respondeu como devia. Tentar de novo é seguro: nenhuma jogada conta duas vezes."
)


class CartasScreen(TooltipScreen[CartasShell, CardForm]):
    score = sounds.MAP
    # Whether the run has moved on, and another screen is about to take this one's place.
    is_over = False
    # The id of its scenery in the art catalogue.
    stage = "clearing"
    _drawn_page: object = None
    _shown_tiles: frozenset[Tile] = frozenset()

    def sprites(self) -> list[Sprite]:
        """What moves, under the widgets."""
        return []

    def take_events(self, events: list[Event]) -> None:
        """The session has new facts, which these events led to."""

    def prepare(self) -> bool:
        """As `paint_ahead`, once the clearing and the card faces are painted."""
        return False

    def face_painted(self) -> None:
        self.refresh()

    @property
    def inspected(self) -> Card | None:
        """The card that the I key opens."""
        return self.form.cards.get(self.pointed or "")

    @property
    def may_paint_all_frame(self) -> bool:
        """Whether painting faces may take a whole frame, since nothing is moving."""
        return True

    @property
    def music(self) -> str:
        return self.score

    @property
    def is_waiting(self) -> bool:
        return self.shell.session.is_waiting or self.is_over

    @property
    def is_playable(self) -> bool:
        return self.shell.clearing.has_first_pass

    @property
    def is_finished(self) -> bool:
        shell = self.shell
        is_waiting = shell.session.is_waiting and not shell.session.is_stalled
        return shell.clearing.is_finished and not (is_waiting or shell.faces.is_busy)

    @property
    def screen_back_action(self) -> BackAction:
        return self.shell.home

    def new_form(self) -> CardForm:
        return CardForm(self.viewport, self.shell.faces, self.has_unsaved_sign)

    def receive(self, data: bytes) -> None:
        if data.startswith(ZIP_START):
            self.shell.say(tr("Para adicionar um mod, saia para o título."))
        else:
            self.shell.say(tr("Para importar uma jornada, saia para o título."))

    def resize(self, viewport: Viewport) -> None:
        self.shell.faces.unit = viewport.unit
        self.set_stage(self.stage, viewport)
        super().resize(viewport)

    def set_stage(self, art_id: str, viewport: Viewport) -> None:
        shell = self.shell
        shell.clearing.set_view(stage_camera(viewport), viewport, shell.gallery.stage(art_id))

    def release_memory(self) -> None:
        # Pictures of the old scale would stand in the way of the new ones.
        if self.shell.host.viewport.unit != self.viewport.unit:
            self.shell.forget_pictures()

    def refresh(self) -> None:
        if self.shell.shows(self):
            self.shell.faces.begin()
            # The screen still shows around a dialog, and `build` lays out its sprites too.
            if self.shell.dialog is not None:
                self.build(self.new_form())
        super().refresh()
        if self.shell.shows(self):
            if self.form.tiles - self._shown_tiles:
                # A turned page may be full of pictures, and is painted over several frames.
                self.page = object()
            self._shown_tiles = frozenset(self.form.tiles)

    def key(self, name: str) -> bool:
        if name != "i" or (card := self.inspected) is None:
            return super().key(name)
        self.shell.open(Inspector(card))
        self.refresh()
        return True

    def advance(self, seconds: float) -> None:
        shell, news = self.shell, self.shell.session.news
        self.is_frame_busy |= shell.session.is_waiting
        has_news = bool(news)
        while news and shell.shows(self):
            match news.popleft():
                case Published(events):
                    self.take_events(events)
                case Answered(take):
                    take()
                case Refused(text):
                    shell.is_entering = False
                    shell.close_dialogs()
                    shell.jukebox.effect(sounds.REFUSE)
                    shell.say(text)
                case Stalled():
                    shell.open(self._offline_question())
        if has_news:
            self.refresh()

    def paint_ahead(self) -> bool:
        shell = self.shell
        if not shell.clearing.has_first_pass:
            return shell.clearing.work()
        is_changing = self.page is not self._drawn_page
        super().paint_ahead()
        if is_changing or (self.is_frame_busy and not self.may_paint_all_frame):
            return False
        if shell.faces.is_busy:
            self.is_frame_busy = True
            if shell.faces.work():
                self.face_painted()
            return self.may_paint_all_frame
        return shell.clearing.work() or self.prepare()

    def picture(self) -> Picture:
        self._drawn_page = self.page
        # The fireflies go first, or they would cross the cards' lettering.
        picture = self.draw_preview(self.controls)
        return picture._replace(sprites=picture.sprites + self.sprites())

    def draw_preview(self, controls: Controls) -> Picture:
        return self.shell.clearing.picture(self.idle, [])

    def _offline_question(self) -> Question:
        shell = self.shell
        choices = [Choice(tr("Tentar de novo"), shell.session.retry, "primary")]
        if shell.session.facts is not None:
            choices.append(Choice(tr("Sair"), shell.home))
        elif shell.has_hub:
            choices.append(Choice(tr("Sair"), shell.go_to_hub))
        question = Question(tr("Sem conexão"), tr(_OFFLINE), choices)
        question.can_close = False
        return question
