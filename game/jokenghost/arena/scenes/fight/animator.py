"""Animates a fight's events: each becomes poses, effects, sounds and a line of the log."""

from collections.abc import Callable

from game.engine.text import msg, tr, tr_plural
from game.engine.text.formats import listed
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.cards import WEAPONS
from game.jokenghost.arena.rules.events import Event, FightOver, Hit, ShownCard, ShownWeapon
from game.jokenghost.arena.rules.hit_texts import cause_name, explain
from game.jokenghost.arena.scenes.fight.layout import NEAR
from game.jokenghost.arena.scenes.fight.shown_fight import Figure, Stage
from game.jokenghost.art.catalog import look_of
from game.jokenghost.art.palette import ACCENT, DANGER, HEALTH, SPECTRAL, STONE, TEXT
from game.jokenghost.content.weapons import MOVES
from game.jokenghost.content.weapons import WEAPONS as WEAPON_NAMES
from game.jokenghost.rules.signs import Outcome
from game.jokenghost.scenes.battle.clash import Clash
from game.jokenghost.scenes.battle.narration import CLASH_TEXTS, HURT, OMEN, Entry, short_name
from game.jokenghost.scenes.battle.pacing import FLINCH_SECONDS, STRIKE_SECONDS, Script
from game.jokenghost.scenes.battle.shared_animations import FightDirector
from game.jokenghost.scenes.pixel_skin import plates

_LOG_ENTRIES = 12
_BEAT_SECONDS = 0.24
_CLASH_SECONDS = 0.88
OUTCOME_TONES = {"win": plates.GOOD, "draw": plates.OFF, "loss": plates.PERIL}
_VERDICTS = {"win": msg("Venceu!"), "draw": msg("Empate"), "loss": msg("Perdeu!")}


def sign_id(weapon: str, is_boss: bool) -> str:
    return MOVES[WEAPONS[weapon]].id if is_boss else weapon


def sign_name(weapon: str, is_boss: bool = False) -> str:
    return tr((MOVES if is_boss else WEAPON_NAMES)[WEAPONS[weapon]].name)


class Director(FightDirector[Figure]):
    """The server doesn't wait for animations, so a new phase cuts the current one short."""

    def __init__(self, match: Match, stage: Stage, sound: Callable[[str], None]) -> None:
        super().__init__(stage, sound)
        self.entries: tuple[Entry, ...] = ()
        self._match, self._stage = match, stage

    def add(self, event: Event) -> None:
        if event["type"] in ("round", "cards", "clash"):
            self.hurry()
        if event["type"] != "ready":
            self._scripts.append(self._perform(event))

    def introduce(self, announces: bool) -> None:
        """The fighters come in. The first round cuts this short."""
        figures = self._stage.figures
        hunters = [figure for figure in figures.values() if figure.seat is not None]
        # Whoever has farthest to go starts first, so that nobody runs through a partner.
        hunters.sort(key=lambda figure: -figure.place if figure.side == NEAR else figure.place)
        if None in figures:
            self.animations.enter_boss(figures[None], hunters)
        else:
            self.animations.enter(hunters)
            if announces:
                self._stage.announce(tr("Preparar!"))

    def tell(self, entry: Entry, sound: str | None = None) -> None:
        self.entries = (*self.entries[-_LOG_ENTRIES:], entry)
        self._play_sound(sound)

    def name_of(self, seat: int | None) -> str:
        if seat is None:
            return short_name(self._stage.boss["id"])
        return tr("Você") if self._match.is_viewer(seat) else self._match.name_of(seat)

    def _perform(self, event: Event) -> Script:
        stage = self._stage
        match event["type"]:
            case "round":
                self._open_round()
            case "cards":
                yield from self._show_cards(event["cards"])
            case "clash":
                yield from self._clash(event["plays"])
            case "hit":
                yield from self._hit(event)
            case "heal":
                figure, amount = stage.figures[event["seat"]], event["amount"]
                stage.set_hp(figure, event["hp"])
                stage.effect(figure, "heal")
                stage.say(figure, f"+{amount}", HEALTH, 2)
                text = tr(
                    "{name} cura {amount} ({cause}).",
                    name=self.name_of(figure.seat),
                    amount=amount,
                    cause=cause_name(event["cause"]),
                )
                self.tell(Entry(text, HEALTH), "heal")
                yield 0.3
            case "boss_phase":
                boss = stage.figures[None]
                stage.show_traits()
                self.animations.transform(boss, look_of(boss.name, event["phase"]))
                self.tell(Entry(tr("{name} mudou de fraqueza!", name=self.name_of(None)), OMEN))
                yield 0.5
            case "fight_over":
                yield from self._end(event)

    def _open_round(self) -> None:
        fight = self._stage.fight
        self._stage.clear_cards()
        for figure in self._stage.figures.values():
            figure.card = figure.weapon = None
        if fight["tiebreak"]:
            self._stage.announce(tr("Desempate!"), OMEN)
        elif fight["doubled"] and not any(entry.color == OMEN for entry in self.entries):
            self._stage.announce(tr("Dano em dobro!"), DANGER)
            self.tell(Entry(tr("Morte súbita: o dano agora é dobrado."), OMEN), "boss_phase")

    def _show_cards(self, plays: list[ShownCard]) -> Script:
        self.entries = tuple(entry for entry in self.entries if entry.color == OMEN)[-1:]
        # The far side's come last, where a short log keeps them in sight.
        for play in sorted(plays, key=lambda play: self._stage.figures[play["seat"]].side):
            figure, name = self._stage.figures[play["seat"]], self.name_of(play["seat"])
            figure.card, figure.card_at = play["card"], self._stage.now
            if card := self._match.ruleset.cards.get(play["card"] or ""):
                color = SPECTRAL if figure.side == NEAR else ACCENT
                self.tell(
                    Entry(
                        tr("{name} joga {card}. {text}", name=name, card=card.name, text=card.text),
                        color,
                    ),
                    "relic",
                )
                yield 0.15
            else:
                self.tell(Entry(tr("{name} não joga carta.", name=name), STONE[6]))

    def _clash(self, plays: list[ShownWeapon]) -> Script:
        stage, has_boss = self._stage, None in self._stage.figures
        shown = next((play for play in plays if play["seat"] == stage.lead), plays[0])
        outcome = shown["outcome"]
        is_mine = shown["seat"] == self._match.seat or outcome == "draw"
        winner = shown["weapon"] if outcome == "win" else shown["against"]
        verdict = tr("{weapon} vence", weapon=sign_name(winner, has_boss and outcome == "loss"))
        emblems = shown["weapon"], sign_id(shown["against"], has_boss)
        verdict = tr(_VERDICTS[outcome]) if is_mine else verdict
        self.animations.chant(
            card := Clash(emblems, verdict, OUTCOME_TONES[outcome], _BEAT_SECONDS)
        )
        yield card.reveal_seconds
        self.entries = tuple(entry for entry in self.entries if entry.color == OMEN)[-1:]
        for play in plays:
            figure, name = stage.figures[play["seat"]], self.name_of(play["seat"])
            figure.weapon = play["weapon"]
            if play["timed_out"]:
                stage.say(figure, tr("Tempo!"), OMEN)
            if figure.side == NEAR:
                other = sign_name(play["against"], has_boss)
                wording = CLASH_TEXTS[Outcome[play["outcome"].upper()]]
                clash = tr(wording, weapon=sign_name(play["weapon"]), move=other)
                text = f"{name}: {clash}"
                sound = "draw" if outcome == "draw" else winner
                self.tell(Entry(text), sound if play is shown else None)
        yield _CLASH_SECONDS - card.reveal_seconds

    def _hit(self, hit: Hit) -> Script:
        stage = self._stage
        source, target = stage.figures[hit["source"]], stage.figures[hit["target"]]
        source.act(
            source.weapon or ("estaca", "attack")[source.seat is None], stage.now, STRIKE_SECONDS
        )
        yield STRIKE_SECONDS / 2
        name, is_near = self.name_of(target.seat), target.side == NEAR
        if hit["stopped"]:
            stage.effect(target, "shield")
            stage.say(
                target,
                tr("Esquivou!") if hit["stopped"] == "sombra" else tr("Bloqueou!"),
                SPECTRAL,
                2,
            )
            self.tell(
                Entry(
                    tr("{name} escapa ({cause}).", name=name, cause=cause_name(hit["stopped"])),
                    SPECTRAL,
                ),
                "block",
            )
        else:
            stage.set_hp(target, hit["hp"])
            target.act("hit", stage.now, FLINCH_SECONDS)
            stage.effect(target, source.weapon or "maldicao")
            size = 3 if hit["amount"] >= 40 else 2
            self.animations.blow(target, size == 3 or not hit["hp"], shakes=is_near)
            stage.say(target, f"−{hit['amount']}", DANGER if is_near else ACCENT, size)
            why = explain(hit)
            blow = (
                msg("{name} leva {amount}.")
                if why.isdigit()
                else msg("{name} leva {amount}: {cause}.")
            )
            text = tr(blow, name=name, amount=hit["amount"], cause=why)
            sound = "hurt" if is_near else "weak_hit" if size == 3 else "hit"
            self.tell(Entry(text, HURT if is_near else HEALTH), sound)
        yield FLINCH_SECONDS - 0.1

    def _end(self, ending: FightOver) -> Script:
        stage, winners = self._stage, ending["winners"]
        is_draw = ending["team"] is None
        for seat, figure in stage.figures.items():
            has_won = seat in winners or (seat is None and not winners)
            if not is_draw and (seat is not None or not has_won):
                figure.act("victory" if has_won else "defeat", stage.now, 0.45)
        names = "" if is_draw else listed([*map(self.name_of, winners)] or [self.name_of(None)])
        if is_draw:
            text = tr("Empate!")
        elif len(winners) == 1 and self._match.is_viewer(winners[0]):
            text = tr("Você vence!")
        else:
            text = tr_plural("{names} vence!", "{names} vencem!", max(1, len(winners)), names=names)
        seat = self._match.seat
        if is_draw or seat is None or seat not in stage.figures:
            stage.announce(text, TEXT if is_draw else ACCENT)
        elif seat in winners:
            stage.announce(tr("Vitória!"))
        else:
            stage.announce(tr("Derrota…"), DANGER)
        self.tell(Entry(text, ACCENT), "star")
        yield 1.3
