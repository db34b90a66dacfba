"""A battle in words: what each monster played, and the sum behind each point of damage."""

from typing import NamedTuple

from game.engine.raster.color import Color
from game.jokenghost.art.palette import ACCENT, BLOOD, HEALTH, MUTED, SPECTRAL, TEXT, VIOLET
from game.jokenghost.content.dialogue import SPEAKERS, Line
from game.jokenghost.content.lore import LORE
from game.jokenghost.content.weapons import MOVES, WEAPONS
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.attributes import Stat, scale
from game.jokenghost.rules.discoveries import Discovered, Fact
from game.jokenghost.rules.relics import Relic
from game.jokenghost.rules.signs import Outcome, Sign
from game.jokenghost.rules.tuning import Affinity, Reward, Tuning
from game.jokenghost.rules.view import BattleView, FoeView

HURT = BLOOD[6]
OMEN = VIOLET[6]
_AFFINITIES = {Affinity.WEAK: "fraqueza", Affinity.RESISTS: "resiste"}
BLOWS = {ev.Blow.SIDE: "meio golpe", ev.Blow.SECOND: "2º golpe"}
_VERBS = {Outcome.WIN: "vence", Outcome.DRAW: "empata com", Outcome.LOSS: "perde para"}
_REWARDS = {
    Reward.HIT: "acerto",
    Reward.WEAKNESS: "fraqueza",
    Reward.KILL: "monstro vencido",
    Reward.VICTORY: "vitória",
    Reward.FLAWLESS: "sem um arranhão",
}
_DEEDS = {
    Stat.STREAK_DAMAGE: "soma {} ao golpe",
    Stat.SIDE_HIT_PERCENT: "segura {} de dano",
    Stat.WAVE_SHIELD: "ergue um escudo",
    Stat.WAVE_REVEAL: "revela os golpes",
}
_FACTS = {
    Fact.MET: "Monstruário: nova página, {}.",
    Fact.WEAKNESS: "Monstruário: fraqueza de {}.",
    Fact.RESISTANCE: "Monstruário: resistência de {}.",
    Fact.STYLE: "Monstruário: jeito de jogar de {}.",
}


class Entry(NamedTuple):
    """An `is_aside` entry is left to the journal, since the field already shows it."""

    text: str
    color: Color = TEXT
    is_aside: bool = False


def short_name(monster: str) -> str:
    return LORE[monster].name.split()[0]


def spoken(line: Line) -> Entry:
    return Entry(f"{SPEAKERS[line.speaker]}: {line.text}", ACCENT)


def played(weapon: Sign, play: ev.Play, monster: str) -> Entry:
    move, name = MOVES[play.move].name, short_name(monster)
    lie = " A pista era mentira!" if play.lied else ""
    if play.blow is ev.Blow.TARGET:
        return Entry(f"{WEAPONS[weapon].name} {_VERBS[play.outcome]} {move}.{lie}")
    again = " também" if play.blow is ev.Blow.SECOND else ""
    return Entry(f"{name}{again} jogou {move}.{lie}", MUTED, is_aside=True)


def factor(percent: int) -> str:
    """160 is `1,6`."""
    return f"{percent / 100:g}".replace(".", ",")


def affinity(kind: Affinity, tuning: Tuning) -> str:
    """Such as `fraqueza ×1,6`."""
    return f"{_AFFINITIES[kind]} ×{factor(tuning.damage_percent(kind))}"


def charge(tuning: Tuning) -> str:
    return f"pólvora ×{tuning.charge_factor}"


def foe_hit(hit: ev.FoeHit, tuning: Tuning) -> Entry:
    factors = [affinity(hit.affinity, tuning)] if hit.affinity in _AFFINITIES else []
    factors += [charge(tuning)] * hit.charged
    why = f" ({', '.join([str(hit.base), *factors])})" if factors else ""
    return Entry(f"{short_name(hit.monster)} leva {hit.amount}{why}.", HEALTH)


def hunter_hit(hit: ev.HunterHit, monster: str, tuning: Tuning) -> Entry:
    name = short_name(monster)
    if hit.blocked:
        return Entry(f"O escudo bloqueia o golpe de {name}.", SPECTRAL)
    if hit.blow is ev.Blow.TARGET:
        return Entry(f"{name} tira {hit.amount} de você.", HURT)
    second = "2º golpe, " * (hit.blow is ev.Blow.SECOND)
    spared = scale(hit.base, tuning.glancing_percent) - hit.amount
    share = "metade" if tuning.glancing_percent == 50 else f"{tuning.glancing_percent}%"
    why = f"{second}{share} de {hit.base}" + f", −{spared}" * bool(spared)
    return Entry(f"{name} tira {hit.amount} ({why}).", HURT)


def triggered(trigger: ev.Triggered, relic: Relic) -> Entry:
    deed = _DEEDS.get(trigger.stat, "age")
    text = f"{relic.name} {deed.format(trigger.amount)}."
    return Entry(text, SPECTRAL, is_aside=True)


def paid(payment: ev.Paid) -> Entry:
    streak = f", sequência +{payment.streak_percent - 100}%" * (payment.streak_percent > 100)
    return Entry(f"+{payment.amount} moedas ({_REWARDS[payment.reward]}{streak}).", ACCENT, True)


def discovered(discovery: Discovered) -> Entry:
    text = _FACTS[discovery.fact].format(short_name(discovery.monster))
    return Entry(text, SPECTRAL, is_aside=discovery.fact is not Fact.STYLE)


def prompt(view: BattleView) -> Entry:
    """What the target gives away, before the player chooses."""
    foe = next(foe for foe in view.foes if foe.slot == view.target)
    name = short_name(foe.monster)
    if foe.move:
        return Entry(f"{name} vai jogar {MOVES[foe.move].name}!", OMEN)
    if foe.hint:
        return Entry(f"Pista: {LORE[foe.monster].hint(foe.hint)}", OMEN)
    return Entry(f"{name} não dá pistas. Sua vez!", MUTED)


def described(foe: FoeView) -> str:
    """All that a monster's plate and bubble show."""
    parts = [f"{LORE[foe.monster].name}, vida {foe.hp} de {foe.max_hp}"]
    for label, move in (
        ("Jogou por último", foe.last_move),
        ("Pista", None if foe.move else foe.hint),
        ("Vai jogar", foe.move),
        ("E também", foe.second_move),
    ):
        if move:
            parts.append(f"{label}: {MOVES[move].name}")
    return ". ".join(parts)


def standing(view: BattleView) -> str:
    """All that the hunter's plate shows."""
    parts = [f"Sua vida: {view.hp} de {view.attributes.max_hp}", f"{view.coins} moedas"]
    parts += ["Escudo ativo"] * view.shielded + ["Pólvora ativa"] * view.charged
    parts += [f"{view.streak} vitórias seguidas"] * (view.streak > 1)
    return ". ".join(parts)
