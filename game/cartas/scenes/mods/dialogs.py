"""A mod's details, and what is wrong with a file."""

import re

from game.cartas.mods.installed.interface import ModProblem, ModRow
from game.cartas.scenes.cards.form import CardDialog, CardForm
from game.engine.text import tr, translated
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.rich_text import Paragraph, RichText, Run
from game.engine.ui.pager import Pager
from game.engine.ui.text import Style

_LEAD, _NOTE = Style(16, theme.BRIGHT), Style(14, theme.SOFT)
_ALERT = Style(16, theme.ROSE, "Semibold")
_WIDTH = 640
_LONGEST_TITLE = 24
# A longer word, such as a path, would be cut where the line ends on a phone.
_LONG_WORD = re.compile(r"\S{33,}")
_PIECE = re.compile(r"\S{1,32}$|\S{8,31}[/.]|\S{32}")


def _breakable(text: str) -> str:
    return _LONG_WORD.sub(lambda word: " ".join(_PIECE.findall(word[0])), text)


def credit_of(mod: ModRow) -> str:
    author = tr("Por {author}", author=mod.author) if mod.author else tr("Sem autor")
    return f"{author} · {mod.version}" if mod.version else author


class TroubleDialog(CardDialog):
    def __init__(self, title: str, trouble: ModProblem | None) -> None:
        self.title = title
        self._pager = Pager()
        self._paragraphs: list[Paragraph] = []
        if trouble is not None:
            self._paragraphs.append((Run(translated(trouble.summary), _ALERT),))
            self._paragraphs += [(Run(_breakable(line), _NOTE),) for line in trouble.errors]

    def build(self, form: CardForm) -> None:
        inside = min(form.px(_WIDTH), form.room.w) - 2 * form.padding - form.px(12)
        words = RichText(tuple(self._paragraphs)).block(form.unit, inside).height
        height = (words + form.button_height + form.gap + 2 * form.padding) / form.unit + 16
        area = form.frame(self, _WIDTH, height).inflate(-form.px(12), 0)
        form.rich_text("reading", area, form.paged_text(area, self._paragraphs, self._pager))


class ModDialog(TroubleDialog):
    def __init__(self, mod: ModRow) -> None:
        is_long = len(mod.name) > _LONGEST_TITLE
        super().__init__(tr("Detalhes") if is_long else mod.name, mod.trouble)
        about = [(Run(credit_of(mod), _NOTE),), (Run(_breakable(mod.description), _LEAD),)]
        self._paragraphs[:0] = about[: 1 + bool(mod.description)]
        if is_long:
            self._paragraphs.insert(0, (Run(_breakable(mod.name), _LEAD),))
