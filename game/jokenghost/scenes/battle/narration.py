"""A battle in words: what each monster played, and the sum behind each point of damage."""

from typing import NamedTuple

from game.engine.raster.color import Color
from game.engine.text import msg, tr, tr_plural
from game.engine.text.formats import number
from game.jokenghost.art.palette import ACCENT, BLOOD, HEALTH, MUTED, SPECTRAL, TEXT, VIOLET
from game.jokenghost.content.dialogue import SPEAKERS, Line
from game.jokenghost.content.lore import LORE, SHORT_NAMES
from game.jokenghost.content.weapons import MOVES, WEAPONS
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.attributes import Stat, scale
from game.jokenghost.rules.bestiary import Discovered, Fact
from game.jokenghost.rules.relics import Relic
from game.jokenghost.rules.signs import Outcome, Sign
from game.jokenghost.rules.tuning import Affinity, Reward, Tuning
from game.jokenghost.rules.view import BattleView, FoeView

HURT = BLOOD[6]
OMEN = VIOLET[6]
_AFFINITIES = {Affinity.WEAK: msg("fraqueza ×{factor}"), Affinity.RESISTS: msg("resiste ×{factor}")}
BLOWS = {ev.Blow.SIDE: msg("meio golpe"), ev.Blow.SECOND: msg("2º golpe")}
CLASH_TEXTS = {
    Outcome.WIN: msg("{weapon} vence {move}."),
    Outcome.DRAW: msg("{weapon} empata com {move}."),
    Outcome.LOSS: msg("{weapon} perde para {move}."),
}
_REWARDS = {
    Reward.HIT: msg("acerto"),
    Reward.WEAKNESS: msg("fraqueza"),
    Reward.KILL: msg("monstro vencido"),
    Reward.VICTORY: msg("vitória"),
    Reward.FLAWLESS: msg("sem um arranhão"),
}
_RELIC_TEXTS = {
    Stat.STREAK_DAMAGE: msg("{relic} soma {amount} ao golpe."),
    Stat.SIDE_HIT_PERCENT: msg("{relic} segura {amount} de dano."),
    Stat.WAVE_SHIELD: msg("{relic} ergue um escudo."),
    Stat.WAVE_REVEAL: msg("{relic} revela os golpes."),
}
_FACTS = {
    Fact.MET: msg("Monstruário: nova página, {name}."),
    Fact.WEAKNESS: msg("Monstruário: fraqueza de {name}."),
    Fact.RESISTANCE: msg("Monstruário: resistência de {name}."),
    Fact.STYLE: msg("Monstruário: jeito de jogar de {name}."),
}


class Entry(NamedTuple):
    """An `is_aside` entry is left to the journal, since the field already shows it."""

    text: str
    color: Color = TEXT
    is_aside: bool = False


def short_name(monster: str) -> str:
    return tr(SHORT_NAMES.get(monster, LORE[monster].name))


def spoken(line: Line) -> Entry:
    return Entry(f"{tr(SPEAKERS[line.speaker])}: {tr(line.text)}", ACCENT)


def played(weapon: Sign, play: ev.Play, monster: str) -> Entry:
    move, name = MOVES[play.move].name, short_name(monster)
    lie = " " + tr("A pista era mentira!") if play.lied else ""
    if play.blow is ev.Blow.TARGET:
        return Entry(tr(CLASH_TEXTS[play.outcome], weapon=WEAPONS[weapon].name, move=move) + lie)
    text = (
        msg("{name} também jogou {move}.")
        if play.blow is ev.Blow.SECOND
        else msg("{name} jogou {move}.")
    )
    return Entry(tr(text, name=name, move=move) + lie, MUTED, is_aside=True)


def factor(percent: int) -> str:
    """160 is `1,6`."""
    return number(percent / 100)


def affinity(kind: Affinity, tuning: Tuning) -> str:
    """Such as `fraqueza ×1,6`."""
    return tr(_AFFINITIES[kind], factor=factor(tuning.damage_percent(kind)))


def charge(tuning: Tuning) -> str:
    return tr("pólvora ×{factor}", factor=tuning.charge_factor)


def foe_hit(hit: ev.FoeHit, tuning: Tuning) -> Entry:
    factors = [affinity(hit.affinity, tuning)] if hit.affinity in _AFFINITIES else []
    factors += [charge(tuning)] * hit.charged
    text = msg("{name} leva {amount} ({cause}).") if factors else msg("{name} leva {amount}.")
    cause = ", ".join([str(hit.base), *factors])
    return Entry(tr(text, name=short_name(hit.monster), amount=hit.amount, cause=cause), HEALTH)


def hunter_hit(hit: ev.HunterHit, monster: str, tuning: Tuning) -> Entry:
    name = short_name(monster)
    if hit.blocked:
        return Entry(tr("O escudo bloqueia o golpe de {name}.", name=name), SPECTRAL)
    if hit.blow is ev.Blow.TARGET:
        return Entry(tr("{name} tira {amount} de você.", name=name, amount=hit.amount), HURT)
    spared = scale(hit.base, tuning.glancing_percent) - hit.amount
    share = tr("metade") if tuning.glancing_percent == 50 else f"{tuning.glancing_percent}%"
    causes = [tr(BLOWS[ev.Blow.SECOND])] * (hit.blow is ev.Blow.SECOND)
    causes += [tr("{share} de {base}", share=share, base=hit.base), *[f"−{spared}"] * bool(spared)]
    why = ", ".join(causes)
    return Entry(tr("{name} tira {amount} ({why}).", name=name, amount=hit.amount, why=why), HURT)


def triggered(trigger: ev.Triggered, relic: Relic) -> Entry:
    deed = _RELIC_TEXTS.get(trigger.stat, msg("{relic} age."))
    text = tr(deed, relic=relic.name, amount=trigger.amount)
    return Entry(text, SPECTRAL, is_aside=True)


def paid(payment: ev.Paid) -> Entry:
    causes = [tr(_REWARDS[payment.reward])]
    if payment.streak_percent > 100:
        causes.append(tr("sequência +{percent}%", percent=payment.streak_percent - 100))
    return Entry(
        tr("+{amount} moedas ({cause}).", amount=payment.amount, cause=", ".join(causes)),
        ACCENT,
        True,
    )


def discovered(discovery: Discovered) -> Entry:
    text = tr(_FACTS[discovery.fact], name=short_name(discovery.monster))
    return Entry(text, SPECTRAL, is_aside=discovery.fact is not Fact.STYLE)


def prompt(view: BattleView) -> Entry:
    """The line shown before the player chooses: the target's revealed move or hint, if any."""
    foe = next(foe for foe in view.foes if foe.slot == view.target)
    name = short_name(foe.monster)
    if foe.move:
        return Entry(tr("{name} vai jogar {move}!", name=name, move=MOVES[foe.move].name), OMEN)
    if foe.hint:
        return Entry(tr("Pista: {hint}", hint=LORE[foe.monster].hint(foe.hint)), OMEN)
    return Entry(tr("{name} não dá pistas. Sua vez!", name=name), MUTED)


def describe_foe(foe: FoeView) -> str:
    """A monster's plate and bubble, in words."""
    parts = [
        tr(
            "{name}, vida {hp} de {max_hp}",
            name=LORE[foe.monster].name,
            hp=foe.hp,
            max_hp=foe.max_hp,
        )
    ]
    for label, move in (
        (tr("Jogou por último"), foe.last_move),
        (tr("Pista"), None if foe.move else foe.hint),
        (tr("Vai jogar"), foe.move),
        (tr("E também"), foe.second_move),
    ):
        if move:
            parts.append(f"{label}: {tr(MOVES[move].name)}")
    return ". ".join(parts)


def describe_hunter(view: BattleView) -> str:
    """The hunter's plate, in words."""
    parts = [
        tr("Sua vida: {hp} de {max_hp}", hp=view.hp, max_hp=view.attributes.max_hp),
        tr_plural("{n} moeda", "{n} moedas", view.coins),
    ]
    parts += [tr("Escudo ativo")] * view.shielded + [tr("Pólvora ativa")] * view.charged
    parts += [tr("{streak} vitórias seguidas", streak=view.streak)] * (view.streak > 1)
    return ". ".join(parts)
