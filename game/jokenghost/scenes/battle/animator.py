"""Animates a command's events: each becomes poses, effects, sounds and a line of narration."""

from collections import deque
from collections.abc import Callable, Sequence

from game.engine.text import tr
from game.jokenghost.art.catalog import look_of
from game.jokenghost.art.palette import ACCENT, DANGER, HEALTH, NIGHT, SPECTRAL, TEXT
from game.jokenghost.content.weapons import MOVES, WEAPONS
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.battle_state import Effect
from game.jokenghost.rules.bestiary import Discovered
from game.jokenghost.rules.ruleset import Ruleset
from game.jokenghost.rules.signs import Outcome
from game.jokenghost.rules.tuning import Affinity
from game.jokenghost.scenes.battle import narration
from game.jokenghost.scenes.battle.actors import Actor, Bubble
from game.jokenghost.scenes.battle.field import Field, clash_of
from game.jokenghost.scenes.battle.narration import HURT, OMEN, Entry, short_name
from game.jokenghost.scenes.battle.script_player import FLINCH_SECONDS, STRIKE_SECONDS, Script
from game.jokenghost.scenes.battle.shared_animations import ENTRANCE_GAP_SECONDS, FightAnimator

_FALL_SECONDS = 0.45
_JOURNAL_ENTRIES = 60
_IMPACTS = {
    Affinity.WEAK: ("weak_hit", ACCENT),
    Affinity.NEUTRAL: ("hit", TEXT),
    Affinity.RESISTS: ("resisted", NIGHT[6]),
}


class EventAnimator(FightAnimator[Actor]):
    """`entries` tell the latest turn, and `journal` the last few."""

    def __init__(self, field: Field, ruleset: Ruleset, sound: Callable[[str], None]) -> None:
        super().__init__(field, sound)
        self.entries: tuple[Entry, ...] = ()
        self.journal: deque[Entry] = deque(maxlen=_JOURNAL_ENTRIES)
        self._field = field
        self._ruleset = ruleset

    def play(self, events: Sequence[object]) -> None:
        self.entries, self._wait = (), 0.0
        self._scripts = deque([(wait for event in events for wait in self._perform(event))])

    def _narrate(self, entry: Entry, sound: str | None = None) -> None:
        self.entries += (entry,)
        self.journal.append(entry)
        self._play_sound(sound)

    def _perform(self, event: object) -> Script:
        field = self._field
        match event:
            case ev.WaveStarted():
                yield from self._start_wave(event)
            case ev.Targeted(slot):
                field.target = slot
            case ev.Clashed():
                yield from self._clash(event)
            case ev.FoeHit():
                yield from self._hit_foe(event)
            case ev.HunterHit():
                yield from self._hit_hunter(event)
            case ev.FoeBlasted() | ev.FoeHurt():
                yield from self._hurt_foe(event)
            case ev.Triggered():
                yield from self._trigger(event)
            case ev.Paid():
                field.earn(event.amount, event.coins)
                self._narrate(narration.paid(event), "coin")
            case ev.PhaseChanged(slot, phase):
                foe = field.foes[slot]
                self.animations.transform(foe, look_of(foe.name, phase))
                self._narrate(
                    Entry(tr("{name} mudou de fraqueza!", name=short_name(foe.name)), OMEN)
                )
                yield 0.7
            case ev.Defeated(slot) | ev.Dismissed(slot):
                yield from self._fall(slot)
            case ev.Dropped():
                field.say(field.hunter, tr("+1 na bolsa!"), SPECTRAL)
                self._narrate(Entry(tr("Caiu um item: +1 compra na Loja!"), SPECTRAL), "unlock")
            case ev.Summoned(summoner, entrant):
                field.history.note(event)
                yield from self._summon(field.foes[summoner], entrant)
            case ev.Bought():
                yield from self._buy(event)
            case ev.Healed(amount, hp):
                field.hunter.set_hp(hp, field.now)
                field.effect(field.hunter, "heal")
                field.say(field.hunter, f"+{amount}", HEALTH, 2)
                self._narrate(
                    Entry(tr("Você recupera {amount} de vida.", amount=amount), HEALTH), "heal"
                )
                yield 0.4
            case Discovered():
                self._narrate(narration.discovered(event))
            case ev.Milestone.WON:
                field.hunter.act("victory", field.now, _FALL_SECONDS)
                field.announce(tr("Vitória!"))
                yield 1.0
            case ev.Milestone.LOST:
                field.hunter.act("defeat", field.now, _FALL_SECONDS)
                field.announce(tr("Você caiu…"), DANGER)
                yield 1.1

    def _start_wave(self, wave: ev.WaveStarted) -> Script:
        field, monsters = self._field, tuple(entrant.monster for entrant in wave.entrants)
        field.clear_for(monsters)
        field.history.note(wave)
        actors = [field.add_foe(entrant) for entrant in wave.entrants]
        if boss := next((a for a in actors if self._ruleset.monsters[a.name].is_boss), None):
            self.animations.enter_boss(boss, [actor for actor in actors if actor is not boss])
        else:
            self.animations.enter(actors)
            field.announce(tr("Onda {wave}", wave=wave.wave + 1))
        names = ", ".join(map(short_name, monsters))
        self._narrate(Entry(tr("Onda {wave}: {names}.", wave=wave.wave + 1, names=names)))
        yield ENTRANCE_GAP_SECONDS * len(actors) + 0.3

    def _clash(self, clash: ev.Clashed) -> Script:
        field, duel = self._field, clash.plays[0]
        for foe in field.foes.values():
            foe.bubbles = ()
        self.animations.chant(shown := clash_of(clash.weapon, duel.move))
        yield shown.reveal_seconds
        field.history.note(clash)
        field.streak *= duel.outcome is not Outcome.LOSS
        self._play_sound("draw" if duel.outcome is Outcome.DRAW else WEAPONS[clash.weapon].id)
        for play in clash.plays:
            foe = field.foes[play.slot]
            foe.bubbles += (Bubble(play.move, True, play.outcome),)
            if play.lied:
                field.say(foe, tr("Mentiu!"), OMEN)
            self._narrate(narration.played(clash.weapon, play, foe.name))
            yield 0.04
        # The outcome stays on screen while the blow is struck.
        yield 0.3 if duel.outcome is Outcome.DRAW else 0.1

    def _hit_foe(self, hit: ev.FoeHit) -> Script:
        field, weapon = self._field, WEAPONS[hit.weapon].id
        foe, (sound, color) = field.foes[hit.slot], _IMPACTS[hit.affinity]
        field.hunter.act(weapon, field.now, STRIKE_SECONDS)
        yield STRIKE_SECONDS / 2
        self._wound(foe, hit.hp, weapon)
        if hit.affinity is not Affinity.RESISTS or hit.charged:
            self.animations.blow(foe, is_heavy=hit.affinity is Affinity.WEAK or hit.charged)
        field.is_charged, field.streak = False, field.streak + 1
        yield 0.03
        field.say(foe, f"−{hit.amount}", color, 3 if hit.affinity is Affinity.WEAK else 2)
        tuning = self._ruleset.tuning
        if hit.affinity is not Affinity.NEUTRAL:
            field.say(foe, narration.affinity(hit.affinity, tuning), color)
        if hit.charged:
            field.say(foe, narration.charge(tuning), ACCENT)
        self._narrate(narration.foe_hit(hit, tuning), sound)
        yield FLINCH_SECONDS

    def _hit_hunter(self, hit: ev.HunterHit) -> Script:
        field, hunter = self._field, self._field.hunter
        foe = field.foes[hit.slot]
        foe.act("attack", field.now, STRIKE_SECONDS)
        yield STRIKE_SECONDS / 2
        if hit.blocked:
            field.is_shielded = False
            field.effect(hunter, "shield")
            field.say(hunter, tr("Bloqueou!"), SPECTRAL, 2)
        else:
            self._wound(hunter, hit.hp, MOVES[hit.move].id)
            self.animations.blow(hunter, not hit.hp, shakes=hit.blow is ev.Blow.TARGET)
            yield 0.03
            field.say(hunter, f"−{hit.amount}", DANGER, 2)
            if hit.blow in narration.BLOWS:
                field.say(hunter, tr(narration.BLOWS[hit.blow]), HURT)
        self._narrate(
            narration.hunter_hit(hit, foe.name, self._ruleset.tuning),
            "block" if hit.blocked else "hurt",
        )
        yield FLINCH_SECONDS - 0.06

    def _hurt_foe(self, harm: ev.FoeBlasted | ev.FoeHurt) -> Script:
        foe, is_blast = self._field.foes[harm.slot], isinstance(harm, ev.FoeBlasted)
        self._wound(foe, harm.hp, "explosion" if is_blast else "estaca")
        self.animations.blow(foe, is_heavy=is_blast)
        self._field.say(foe, f"−{harm.amount}", ACCENT, 2)
        cause = tr("bomba") if is_blast else tr("relíquia")
        text = tr(
            "{name} leva {amount} ({cause}).",
            name=short_name(foe.name),
            amount=harm.amount,
            cause=cause,
        )
        self._narrate(Entry(text, HEALTH), "bomb" if is_blast else "hit")
        yield 0.25

    def _trigger(self, trigger: ev.Triggered) -> Script:
        relic = self._ruleset.relic_behind(trigger.stat)
        self._field.say(self._field.hunter, tr(relic.name), SPECTRAL, icon=relic.id)
        self._narrate(narration.triggered(trigger, relic))
        yield 0.1

    def _wound(self, actor: Actor, hp: int, effect: str) -> None:
        field = self._field
        actor.set_hp(hp, field.now)
        actor.act("hit", field.now, FLINCH_SECONDS)
        field.effect(actor, effect)

    def _fall(self, slot: int) -> Script:
        field = self._field
        foe = field.foes[slot]
        foe.bubbles = ()
        foe.act("defeat", field.now, _FALL_SECONDS)
        self._narrate(
            Entry(tr("{name} virou fumaça!", name=short_name(foe.name)), is_aside=True), "vanish"
        )
        yield _FALL_SECONDS - 0.1
        field.effect(foe, "vanish")
        if self._ruleset.monsters[foe.name].is_boss:
            self.animations.blow(foe, is_heavy=True)
        yield 0.1
        del field.foes[slot]

    def _summon(self, master: Actor, entrant: ev.Entrant) -> Script:
        field = self._field
        master.act("attack", field.now, STRIKE_SECONDS)
        self.animations.enter([field.add_foe(entrant)])
        text = tr(
            "{name} chama {other}!", name=short_name(master.name), other=short_name(entrant.monster)
        )
        self._narrate(Entry(text, OMEN), "summon")
        yield 0.5

    def _buy(self, purchase: ev.Bought) -> Script:
        field, item = self._field, purchase.item
        field.coins = purchase.coins
        field.say(field.hunter, f"{tr(item.name)}!", ACCENT)
        if item.effect in (Effect.BLOCK, Effect.DOUBLE):
            field.effect(field.hunter, "shield" if item.effect is Effect.BLOCK else "explosion")
        self._narrate(Entry(tr("Você usa {name}.", name=item.name)), "buy")
        # Long enough to swallow the second half of a double click on the item.
        yield 0.4
