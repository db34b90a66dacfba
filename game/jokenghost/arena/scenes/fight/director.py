"""Pacing a fight's events: each becomes poses, effects, sounds and a line of the log."""

from collections.abc import Callable

from game.jokenghost.arena.connection import Json
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.cards import WEAPONS
from game.jokenghost.arena.rules.hit_texts import cause_name, explain
from game.jokenghost.arena.scenes.fight.layout import NEAR
from game.jokenghost.arena.scenes.fight.stage import CLASH_SECONDS, Stage
from game.jokenghost.art.palette import ACCENT, DANGER, HEALTH, SPECTRAL, STONE, TEXT
from game.jokenghost.content.weapons import MOVES
from game.jokenghost.scenes.battle.narration import HURT, OMEN, Entry, short_name
from game.jokenghost.scenes.battle.pacing import FLINCH_SECONDS, STRIKE_SECONDS, Pacer, Script
from game.jokenghost.scenes.pixel_skin import plates

_LOG_ENTRIES = 12
OUTCOME_TONES = {"win": plates.GOOD, "draw": plates.OFF, "loss": plates.PERIL}
_VERDICTS = {"win": "Venceu!", "draw": "Empate", "loss": "Perdeu!"}
_VERBS = {"win": "vence", "draw": "empata com", "loss": "perde para"}


def sign_id(weapon: str, is_boss: bool) -> str:
    return MOVES[WEAPONS[weapon]].id if is_boss else weapon


def sign_name(weapon: str, is_boss: bool = False) -> str:
    return MOVES[WEAPONS[weapon]].name if is_boss else weapon.capitalize()


class Director(Pacer):
    """The server's clock doesn't wait for it, so whatever comes next hurries what is playing."""

    def __init__(self, match: Match, stage: Stage, sound: Callable[[str], None]) -> None:
        super().__init__(stage.advance, sound)
        self.entries: tuple[Entry, ...] = ()
        self._match, self._stage = match, stage

    def add(self, event: Json) -> None:
        if event["type"] in ("round", "cards", "clash"):
            self.hurry()
        if event["type"] != "ready":
            self._scripts.append(self._perform(event))

    def tell(self, entry: Entry, sound: str | None = None) -> None:
        self.entries = (*self.entries[-_LOG_ENTRIES:], entry)
        self._play_sound(sound)

    def name_of(self, seat: int | None) -> str:
        if seat is None:
            return short_name(self._stage.fight["boss"]["id"])
        return "Você" if seat == self._match.seat else self._match.name_of(seat)

    def _perform(self, event: Json) -> Script:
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
                text = f"{self.name_of(figure.seat)} cura {amount} ({cause_name(event['cause'])})."
                self.tell(Entry(text, HEALTH), "heal")
                yield 0.3
            case "boss_phase":
                stage.effect(stage.figures[None], "summon")
                stage.announce("Nova fraqueza!", OMEN)
                self.tell(Entry(f"{self.name_of(None)} mudou de fraqueza!", OMEN), "boss_phase")
                yield 0.5
            case "fight_over":
                yield from self._end(event)

    def _open_round(self) -> None:
        fight = self._stage.fight
        for figure in self._stage.figures.values():
            figure.card = figure.weapon = None
        if fight["tiebreak"]:
            self._stage.announce("Desempate!", OMEN)
        elif fight["doubled"] and not any(entry.color == OMEN for entry in self.entries):
            self._stage.announce("Dano em dobro!", DANGER)
            self.tell(Entry("Morte súbita: o dano agora é dobrado.", OMEN), "boss_phase")

    def _show_cards(self, plays: list[Json]) -> Script:
        self.entries = tuple(entry for entry in self.entries if entry.color == OMEN)[-1:]
        # The far side's come last, where a short log keeps them in sight.
        for play in sorted(plays, key=lambda play: self._stage.figures[play["seat"]].side):
            figure, name = self._stage.figures[play["seat"]], self.name_of(play["seat"])
            figure.card, figure.card_at = play["card"], self._stage.now
            if card := self._match.ruleset.cards.get(play["card"]):
                color = SPECTRAL if figure.side == NEAR else ACCENT
                self.tell(Entry(f"{name} joga {card.name}. {card.text}", color), "relic")
                yield 0.15
            else:
                self.tell(Entry(f"{name} não joga carta.", STONE[6]))

    def _clash(self, plays: list[Json]) -> Script:
        stage, has_boss = self._stage, None in self._stage.figures
        self.entries = tuple(entry for entry in self.entries if entry.color == OMEN)[-1:]
        shown = next((play for play in plays if play["seat"] == stage.lead), plays[0])
        outcome = shown["outcome"]
        is_mine = shown["seat"] == self._match.seat or outcome == "draw"
        winner = shown["weapon"] if outcome == "win" else shown["against"]
        verdict = f"{sign_name(winner, has_boss and outcome == 'loss')} vence"
        emblems = shown["weapon"], sign_id(shown["against"], has_boss)
        stage.clash(emblems, _VERDICTS[outcome] if is_mine else verdict, OUTCOME_TONES[outcome])
        yield 0.28
        for play in plays:
            figure, name = stage.figures[play["seat"]], self.name_of(play["seat"])
            figure.weapon = play["weapon"]
            if play["timed_out"]:
                stage.say(figure, "Tempo!", OMEN)
            if figure.side == NEAR:
                other = sign_name(play["against"], has_boss)
                text = f"{name}: {sign_name(play['weapon'])} {_VERBS[play['outcome']]} {other}."
                sound = "draw" if outcome == "draw" else winner
                self.tell(Entry(text), sound if play is shown else None)
        yield CLASH_SECONDS - 0.35

    def _hit(self, hit: Json) -> Script:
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
                target, "Esquivou!" if hit["stopped"] == "sombra" else "Bloqueou!", SPECTRAL, 2
            )
            self.tell(Entry(f"{name} escapa ({cause_name(hit['stopped'])}).", SPECTRAL), "block")
        else:
            stage.set_hp(target, hit["hp"])
            target.act("hit", stage.now, FLINCH_SECONDS)
            stage.effect(target, source.weapon or "maldicao")
            size = 3 if hit["amount"] >= 40 else 2
            stage.say(target, f"−{hit['amount']}", DANGER if is_near else ACCENT, size)
            why = explain(hit)
            text = f"{name} leva {hit['amount']}" + ("." if why.isdigit() else f": {why}.")
            sound = "hurt" if is_near else "weak_hit" if size == 3 else "hit"
            self.tell(Entry(text, HURT if is_near else HEALTH), sound)
        yield FLINCH_SECONDS - 0.1

    def _end(self, ending: Json) -> Script:
        stage, winners = self._stage, ending["winners"]
        is_draw = ending["team"] is None
        for seat, figure in stage.figures.items():
            has_won = seat in winners or (seat is None and not winners)
            if not is_draw and (seat is not None or not has_won):
                figure.act("victory" if has_won else "defeat", stage.now, 0.45)
        names = " e ".join(map(self.name_of, winners or [None])) if not is_draw else ""
        text = "Empate!" if is_draw else f"{names} {'vencem' if len(winners) > 1 else 'vence'}!"
        seat = self._match.seat
        if is_draw or seat is None or seat not in stage.figures:
            stage.announce(text, TEXT if is_draw else ACCENT)
        elif seat in winners:
            stage.announce("Vitória!")
        else:
            stage.announce("Derrota…", DANGER)
        self.tell(Entry(text, ACCENT), "star")
        yield 1.3
