"""Animates a fight's events: each becomes poses, effects, sounds and a line of the log."""

from collections.abc import Callable

from game.engine.text import msg, tr, tr_plural
from game.engine.text.formats import listed
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.cards import WEAPONS
from game.jokenghost.arena.rules.events import Event, FightOver, Hit, ShownCard, ShownWeapon
from game.jokenghost.arena.rules.hit_texts import cause_name, explain
from game.jokenghost.arena.scenes.fight.field import FighterActor, FightField
from game.jokenghost.arena.scenes.fight.layout import NEAR
from game.jokenghost.art.catalog import look_of
from game.jokenghost.art.palette import ACCENT, DANGER, HEALTH, SPECTRAL, STONE, TEXT
from game.jokenghost.content.weapons import MOVES
from game.jokenghost.content.weapons import WEAPONS as WEAPON_NAMES
from game.jokenghost.rules.signs import Outcome
from game.jokenghost.scenes.battle.clash import Clash
from game.jokenghost.scenes.battle.narration import CLASH_TEXTS, HURT, OMEN, Entry, short_name
from game.jokenghost.scenes.battle.script_player import FLINCH_SECONDS, STRIKE_SECONDS, Script
from game.jokenghost.scenes.battle.shared_animations import FightAnimator
from game.jokenghost.scenes.pixel_skin import plates

_LOG_ENTRIES = 12
_BEAT_SECONDS = 0.24
_CLASH_SECONDS = 0.88
OUTCOME_TONES = {"win": plates.GOOD, "draw": plates.OFF, "loss": plates.PERIL}
_OUTCOME_TEXTS = {"win": msg("Venceu!"), "draw": msg("Empate"), "loss": msg("Perdeu!")}


def sign_id(weapon: str, is_boss: bool) -> str:
    return MOVES[WEAPONS[weapon]].id if is_boss else weapon


def sign_name(weapon: str, is_boss: bool = False) -> str:
    return tr((MOVES if is_boss else WEAPON_NAMES)[WEAPONS[weapon]].name)


class EventAnimator(FightAnimator[FighterActor]):
    """The server doesn't wait for animations, so a new phase cuts the current one short."""

    def __init__(self, match: Match, field: FightField, sound: Callable[[str], None]) -> None:
        super().__init__(field, sound)
        self.entries: tuple[Entry, ...] = ()
        self._match, self._field = match, field

    def add(self, event: Event) -> None:
        if event["type"] in ("round", "cards", "clash"):
            self.skip_to_end()
        if event["type"] != "ready":
            self._scripts.append(self._perform(event))

    def introduce(self, announces: bool) -> None:
        """The fighters come in. The first round cuts this short."""
        actors = self._field.actors
        hunters = [actor for actor in actors.values() if actor.seat is not None]
        # Whoever has farthest to go starts first, so that nobody runs through a partner.
        hunters.sort(key=lambda actor: -actor.place if actor.side == NEAR else actor.place)
        if None in actors:
            self.animations.enter_boss(actors[None], hunters)
        else:
            self.animations.enter(hunters)
            if announces:
                self._field.announce(tr("Preparar!"))

    def narrate(self, entry: Entry, sound: str | None = None) -> None:
        self.entries = (*self.entries[-_LOG_ENTRIES:], entry)
        self._play_sound(sound)

    def name_of(self, seat: int | None) -> str:
        if seat is None:
            return short_name(self._field.boss["id"])
        return tr("Você") if self._match.is_viewer(seat) else self._match.name_of(seat)

    def _perform(self, event: Event) -> Script:
        field = self._field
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
                actor, amount = field.actors[event["seat"]], event["amount"]
                field.set_hp(actor, event["hp"])
                field.effect(actor, "heal")
                field.say(actor, f"+{amount}", HEALTH, 2)
                text = tr(
                    "{name} cura {amount} ({cause}).",
                    name=self.name_of(actor.seat),
                    amount=amount,
                    cause=cause_name(event["cause"]),
                )
                self.narrate(Entry(text, HEALTH), "heal")
                yield 0.3
            case "boss_phase":
                boss = field.actors[None]
                field.show_traits()
                self.animations.transform(boss, look_of(boss.name, event["phase"]))
                self.narrate(Entry(tr("{name} mudou de fraqueza!", name=self.name_of(None)), OMEN))
                yield 0.5
            case "fight_over":
                yield from self._end(event)

    def _open_round(self) -> None:
        fight = self._field.fight
        self._field.clear_cards()
        for actor in self._field.actors.values():
            actor.card = actor.weapon = None
        if fight["tiebreak"]:
            self._field.announce(tr("Desempate!"), OMEN)
        elif fight["doubled"] and not any(entry.color == OMEN for entry in self.entries):
            self._field.announce(tr("Dano em dobro!"), DANGER)
            self.narrate(Entry(tr("Morte súbita: o dano agora é dobrado."), OMEN), "boss_phase")

    def _show_cards(self, plays: list[ShownCard]) -> Script:
        self.entries = tuple(entry for entry in self.entries if entry.color == OMEN)[-1:]
        # The far side's come last, where a short log keeps them in sight.
        for play in sorted(plays, key=lambda play: self._field.actors[play["seat"]].side):
            actor, name = self._field.actors[play["seat"]], self.name_of(play["seat"])
            actor.card, actor.card_at = play["card"], self._field.now
            if card := self._match.ruleset.cards.get(play["card"] or ""):
                color = SPECTRAL if actor.side == NEAR else ACCENT
                self.narrate(
                    Entry(
                        tr("{name} joga {card}. {text}", name=name, card=card.name, text=card.text),
                        color,
                    ),
                    "relic",
                )
                yield 0.15
            else:
                self.narrate(Entry(tr("{name} não joga carta.", name=name), STONE[6]))

    def _clash(self, plays: list[ShownWeapon]) -> Script:
        field, has_boss = self._field, None in self._field.actors
        shown = next((play for play in plays if play["seat"] == field.lead), plays[0])
        outcome = shown["outcome"]
        is_mine = shown["seat"] == self._match.seat or outcome == "draw"
        winner = shown["weapon"] if outcome == "win" else shown["against"]
        outcome_text = tr(
            "{weapon} vence", weapon=sign_name(winner, has_boss and outcome == "loss")
        )
        emblems = shown["weapon"], sign_id(shown["against"], has_boss)
        outcome_text = tr(_OUTCOME_TEXTS[outcome]) if is_mine else outcome_text
        self.animations.chant(
            card := Clash(emblems, outcome_text, OUTCOME_TONES[outcome], _BEAT_SECONDS)
        )
        yield card.reveal_seconds
        self.entries = tuple(entry for entry in self.entries if entry.color == OMEN)[-1:]
        for play in plays:
            actor, name = field.actors[play["seat"]], self.name_of(play["seat"])
            actor.weapon = play["weapon"]
            if play["timed_out"]:
                field.say(actor, tr("Tempo!"), OMEN)
            if actor.side == NEAR:
                other = sign_name(play["against"], has_boss)
                wording = CLASH_TEXTS[Outcome[play["outcome"].upper()]]
                clash = tr(wording, weapon=sign_name(play["weapon"]), move=other)
                text = f"{name}: {clash}"
                sound = "draw" if outcome == "draw" else winner
                self.narrate(Entry(text), sound if play is shown else None)
        yield _CLASH_SECONDS - card.reveal_seconds

    def _hit(self, hit: Hit) -> Script:
        field = self._field
        source, target = field.actors[hit["source"]], field.actors[hit["target"]]
        source.act(
            source.weapon or ("estaca", "attack")[source.seat is None], field.now, STRIKE_SECONDS
        )
        yield STRIKE_SECONDS / 2
        name, is_near = self.name_of(target.seat), target.side == NEAR
        if hit["stopped"]:
            field.effect(target, "shield")
            field.say(
                target,
                tr("Esquivou!") if hit["stopped"] == "sombra" else tr("Bloqueou!"),
                SPECTRAL,
                2,
            )
            self.narrate(
                Entry(
                    tr("{name} escapa ({cause}).", name=name, cause=cause_name(hit["stopped"])),
                    SPECTRAL,
                ),
                "block",
            )
        else:
            field.set_hp(target, hit["hp"])
            target.act("hit", field.now, FLINCH_SECONDS)
            field.effect(target, source.weapon or "maldicao")
            size = 3 if hit["amount"] >= 40 else 2
            self.animations.blow(target, size == 3 or not hit["hp"], shakes=is_near)
            field.say(target, f"−{hit['amount']}", DANGER if is_near else ACCENT, size)
            why = explain(hit)
            blow = (
                msg("{name} leva {amount}.")
                if why.isdigit()
                else msg("{name} leva {amount}: {cause}.")
            )
            text = tr(blow, name=name, amount=hit["amount"], cause=why)
            sound = "hurt" if is_near else "weak_hit" if size == 3 else "hit"
            self.narrate(Entry(text, HURT if is_near else HEALTH), sound)
        yield FLINCH_SECONDS - 0.1

    def _end(self, ending: FightOver) -> Script:
        field, winners = self._field, ending["winners"]
        is_draw = ending["team"] is None
        for seat, actor in field.actors.items():
            has_won = seat in winners or (seat is None and not winners)
            if not is_draw and (seat is not None or not has_won):
                actor.act("victory" if has_won else "defeat", field.now, 0.45)
        names = "" if is_draw else listed([*map(self.name_of, winners)] or [self.name_of(None)])
        if is_draw:
            text = tr("Empate!")
        elif len(winners) == 1 and self._match.is_viewer(winners[0]):
            text = tr("Você vence!")
        else:
            text = tr_plural("{names} vence!", "{names} vencem!", max(1, len(winners)), names=names)
        seat = self._match.seat
        if is_draw or seat is None or seat not in field.actors:
            field.announce(text, TEXT if is_draw else ACCENT)
        elif seat in winners:
            field.announce(tr("Vitória!"))
        else:
            field.announce(tr("Derrota…"), DANGER)
        self.narrate(Entry(text, ACCENT), "star")
        yield 1.3
