"""The dialog of a kind of run: start, resume, import, and the records to watch again."""

import re
from functools import partial
from time import time

from pygame import Rect

from game.engine.text import tr, tr_in, tr_plural
from game.engine.text.formats import date, short_date
from game.engine.ui.choices import Choice
from game.engine.ui.compositor import Sprite
from game.engine.ui.dialog import Question
from game.jokenghost.art.palette import ACCENT, MUTED, SPECTRAL, STONE
from game.jokenghost.content.modes import DAILY
from game.jokenghost.content.rulesets import daily_challenge, newest
from game.jokenghost.rules.daily_date import daily_seed, seconds_to_next_day
from game.jokenghost.rules.records import Records, Result
from game.jokenghost.rules.run import start
from game.jokenghost.rules.run_state import Challenge, Mode
from game.jokenghost.saves.run_saves import RunSaves
from game.jokenghost.saves.seeds import fresh_seed
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Icon,
    height_of,
    painted,
    paragraph,
    picture,
)
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame
from game.jokenghost.scenes.runs.damaged_saves import offer_repair
from game.jokenghost.scenes.runs.recordings import export_recording, import_run_file, watch_run
from game.jokenghost.scenes.runs.route import screen_for
from game.jokenghost.scenes.runs.run_mode import PlayedRun
from game.jokenghost.scenes.shell import JokenGhostShell

_BANNER_HEIGHT = 68


class RunLobby(PixelDialog):
    def __init__(self, shell: JokenGhostShell, mode: Mode) -> None:
        self.title = mode.name
        self._shell = shell
        self._mode_id = mode.id
        self._is_daily = mode.id == DAILY.id
        self._saves = RunSaves(shell.host.storage, mode)
        self._read_saves()
        self._mode, self._shown_date = self._challenge().mode, self._date()

    def open(self) -> None:
        self._shell.open(self)
        offer_repair(self._shell, tr("Recordes"), self._saves.records, self._read_saves)
        offer_repair(self._shell, tr("Corrida salva"), self._saves.current, self._read_saves)

    def update(self, seconds: float, reduced_motion: bool) -> bool:
        if self._shown_date == self._date():
            return False
        self._mode, self._shown_date = self._challenge().mode, self._date()
        return True

    def receive(self, data: bytes) -> bool:
        import_run_file(self._shell, data)
        return True

    def build(self, form: PixelForm) -> None:
        grid, is_daily, run = form.grid, self._is_daily, self._unfinished
        rows = [
            (tr("Recorde"), "trophy", self._records.best),
            (tr_in("run", "Última"), "skull", self._records.last),
        ]
        if is_daily:
            rows.insert(1, (tr("Melhor de hoje"), "star", self._records.best_in(self._challenge())))
        row, button = max(grid.touch + 8, 34) + GAP, grid.touch + 6 + GAP
        width = min(240, grid.width - 12) if grid.is_tall else 430
        about = tr(self._mode.text) + self._shown_date
        words = height_of(about, width) + 6
        links = (2 if grid.is_tall else 1) * button
        height = words + len(rows) * row + links + 4
        banner = (
            _BANNER_HEIGHT if grid.height >= height + _BANNER_HEIGHT + 2 * grid.touch + 40 else 0
        )
        area = form.frame(self, width, height + banner, "star" if is_daily else "moon")
        self._grid, self._banner = grid, cut_top(area, banner - GAP) if banner else None
        form.text("about", cut_top(area, height_of(about, area.w)), about, SPECTRAL, "centre")
        bottom = cut_bottom(area, links - GAP - (0 if grid.is_roomy or grid.is_tall else 6))
        main = (
            cut_top(bottom, button - GAP) if grid.is_tall else cut_left(bottom, bottom.w * 2 // 5)
        )
        *others, last = cells(bottom, 1 + bool(run) + is_daily)
        if is_daily:
            form.button(
                "ranking", others.pop(), tr("Ranking"), self._rank, name=tr("Ranking do dia")
            )
        if run:
            label, restart = tr("Continuar: onda {wave}", wave=run.wave), tr("Recomeçar")
            if is_daily and run.seed != self._challenge().seed:
                label, restart = (
                    tr("Continuar o de {day}", day=_day_of(run.seed)),
                    tr("Jogar o de hoje"),
                )
            form.button("play", main, label, self._resume, "estaca", plates.PRIMARY)
            form.button("restart", others[0], restart, self._ask_to_restart)
        else:
            form.button("play", main, tr("Começar"), self._start, "estaca", plates.PRIMARY)
        form.button(
            "import",
            last,
            tr("Importar"),
            self._shell.ask_for_file,
            name=tr("Importar uma corrida"),
        )
        is_low = area.h < len(rows) * (grid.touch + 6 + GAP)
        places = cells(area, len(rows)) if is_low else cells(area, 1, len(rows))
        for (label, icon, result), rect in zip(rows, places, strict=True):
            self._add_record(form, rect, label, icon, result)
        form.first = "play"

    def sprites(self, idle: float) -> list[Sprite]:
        """The bosses that appear in this mode."""
        if self._banner is None:
            return []
        ladder, last_wave = self._mode.ladder, self._mode.last_wave
        bosses = ladder.bosses[: last_wave // ladder.boss_every] if last_wave else ladder.bosses
        scale = self._grid.scale_within(min(self._banner.h, self._banner.w // len(bosses)))
        row = centred(len(bosses) * 84, self._banner.h, self._banner)
        places = zip(bosses, cells(row, len(bosses), gap=0), strict=True)
        drawables = [picture(place, idle_frame(boss.id, scale, idle)) for boss, place in places]
        return painted(drawables, self._grid.dot)

    def _add_record(
        self, form: PixelForm, rect: Rect, label: str, icon: str, result: Result | None
    ) -> None:
        room, score = form.panel(rect, plates.WELL, 3), tr("Ainda nada")
        if result:
            waves = result.score.waves
            score = tr_plural(
                "{points} pts · {n} onda",
                "{points} pts · {n} ondas",
                waves,
                points=result.score.points,
            )
            is_card = room.w < 160
            links = (
                cut_bottom(room, form.grid.touch, 0)
                if is_card
                else cut_right(room, max(96 if form.grid.is_tall else 130, 3 * form.grid.touch))
            )
            watch = partial(watch_run, self._shell, result.recording)
            export = partial(export_recording, self._shell, result.recording)
            form.button(
                f"watch {label}",
                cut_left(links, links.w * 2 // 5, 1),
                tr("Rever"),
                watch,
                name=tr("Rever: {record}", record=label),
            )
            form.button(
                f"export {label}",
                links,
                tr("Exportar"),
                export,
                name=tr("Exportar: {record}", record=label),
            )
        drawables: list[Drawable] = []
        if room.w >= 110:
            drawables.append(Icon(cut_left(room, 20, 0).x + 1, room.centery - 8, icon))
        lines = Rect(room.x + 2, room.centery - 12, room.w - 2, 12)
        drawables += paragraph(lines, label, STONE[6])
        drawables += paragraph(lines.move(0, 11), score, ACCENT if result else MUTED)
        form.figure(label, rect, f"{label}: {score}", drawables)

    def _rank(self) -> None:
        self._shell.arena.enter(self._shell, "daily")

    def _read_saves(self) -> None:
        run = self._saves.current.open().value
        self._unfinished = run if run and not run.ending else None
        self._records = self._saves.records.peek().value or Records()

    def _date(self) -> str:
        return f"\n{_today()}" if self._is_daily else ""

    def _challenge(self) -> Challenge:
        """What a run that began now would be."""
        if self._is_daily:
            return daily_challenge(daily_seed(int(time())))
        return Challenge(newest().modes[self._mode_id], fresh_seed())

    def _resume(self) -> None:
        self._read_saves()
        if self._unfinished:
            PlayedRun(self._shell, screen_for, self._saves, self._unfinished).go_on()

    def _start(self) -> None:
        attempt = PlayedRun(self._shell, screen_for, self._saves, *start(*self._challenge()))
        attempt.autosaver.save()
        attempt.go_on()

    def _ask_to_restart(self) -> None:
        text = tr("A corrida em andamento se perde, e não entra nos recordes.")
        choices = Choice(tr("Cancelar")), Choice(tr("Recomeçar"), self._start, "danger")
        self._shell.open(Question(tr("Recomeçar?"), text, choices))


def _day_of(seed: str) -> str:
    """An imported Desafio may have a seed that is no date."""
    found = re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])-(\d\d)", seed)
    return short_date(int(found[1]), int(found[2])) if found else tr("antes")


def _today() -> str:
    now = int(time())
    today = date(*map(int, daily_seed(now).split("-")))
    hours, minutes = divmod(seconds_to_next_day(now) // 60, 60)
    return tr(
        "Hoje: {date}. O próximo sai em {hours}h{minutes:02}.",
        date=today,
        hours=hours,
        minutes=minutes,
    )
