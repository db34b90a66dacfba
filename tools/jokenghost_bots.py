"""Bots that play JokenGhost's campaign. `python -m tools.jokenghost_bots` prints their win rates.

A bot is given the player's view and the legal commands, never the battle itself.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator

from game.engine.core.dice import Dice
from game.jokenghost.content.campaign import new_campaign
from game.jokenghost.content.rulesets import newest
from game.jokenghost.rules import battle
from game.jokenghost.rules.battle_state import Effect, Status
from game.jokenghost.rules.campaign import apply, legal, lock
from game.jokenghost.rules.campaign_state import Campaign
from game.jokenghost.rules.commands import Aim, Attack, BattleCommand, Buy, Enter, Improve, Leave
from game.jokenghost.rules.signs import SIGNS, Sign
from game.jokenghost.rules.styles import EVEN, CountersLast, StyleContext, odds
from game.jokenghost.rules.view import BattleView, FoeView, view

Bot = Callable[[BattleView, list[BattleCommand], Dice], BattleCommand]

ASSUMED_LIE_PERCENT = 20
# The story warns that bosses punish a repeated weapon, long before the Monstruário does.
ASSUMED_BOSS_STYLE = CountersLast(40)
SHOP_RESERVE = 100
MAX_ATTEMPTS = 200


def random_bot(_seen: BattleView, commands: list[BattleCommand], dice: Dice) -> BattleCommand:
    """Any legal command."""
    return commands[dice.below(len(commands))]


def blind_bot(seen: BattleView, commands: list[BattleCommand], dice: Dice) -> BattleCommand:
    """Shops as the reader does but picks any weapon, to show what reading alone is worth."""
    return _purchase(seen, commands) or Attack(SIGNS[dice.below(len(SIGNS))])


def reader_bot(seen: BattleView, commands: list[BattleCommand], _dice: Dice) -> BattleCommand:
    """Weighs hints and the Monstruário, and takes the best expected trade of damage."""
    if purchase := _purchase(seen, commands):
        return purchase
    beliefs = {foe.slot: _move_odds(seen, foe) for foe in seen.foes}
    target, weapon = max(
        ((foe, weapon) for foe in seen.foes for weapon in SIGNS),
        key=lambda choice: _worth(seen, beliefs, *choice),
    )
    return Attack(weapon) if target.slot == seen.target else Aim(target.slot)


def _move_odds(seen: BattleView, foe: FoeView) -> dict[Sign, float]:
    """How likely each move is."""
    if foe.move:
        return {sign: float(sign is foe.move) for sign in SIGNS}
    style, lies = foe.page.style, foe.page.lie_percent
    if style is None and foe.is_boss:
        style = ASSUMED_BOSS_STYLE
    prior = odds(style, StyleContext(seen.history, foe.turns, foe.last_move)) if style else EVEN
    weights = {sign: float(prior[sign.value]) for sign in SIGNS}
    if foe.hint:
        lies = ASSUMED_LIE_PERCENT if lies is None else lies
        for sign in SIGNS:
            weights[sign] *= 100 - lies if sign is foe.hint else lies / 2
    total = sum(weights.values())
    return {sign: weight / total for sign, weight in weights.items()}


def _worth(
    seen: BattleView, beliefs: dict[int, dict[Sign, float]], target: FoeView, weapon: Sign
) -> float:
    percent = seen.tuning.damage_percent(target.previews[weapon.value].affinity)
    damage = seen.attributes.damage(weapon) * percent / 100
    # A kill also stops the side hits, while a summoned monster only comes back.
    gain = min(damage, target.hp) + target.damage * (damage >= target.hp)
    if target.summoned:
        gain /= 2
    risk = sum(
        beliefs[foe.slot][weapon.beaten_by] * foe.damage * (1 if foe is target else 0.5)
        for foe in seen.foes
    )
    return beliefs[target.slot][weapon.beats] * gain - 2 * risk


def _purchase(seen: BattleView, commands: list[BattleCommand]) -> Buy | None:
    """The biggest cure, once the next turn could be the last."""
    if seen.hp > sum(foe.damage for foe in seen.foes) * 3 // 2:
        return None
    cures = [item for item in seen.shop if item.effect is Effect.HEAL and Buy(item.id) in commands]
    return Buy(max(cures, key=lambda item: item.amount).id) if cures else None


def play_stage(campaign: Campaign, entry: Enter, bot: Bot, dice: Dice) -> tuple[Campaign, bool]:
    """The campaign back on the map, and whether the stage was won."""
    campaign, _ = apply(campaign, entry)
    while campaign.visit and campaign.visit.battle.status is Status.FIGHTING:
        state = campaign.visit.battle
        command = bot(view(state, campaign.notebook), battle.legal(state), dice)
        campaign, _ = apply(campaign, command)
    won = campaign.visit is not None and campaign.visit.battle.status is Status.WON
    return apply(campaign, Leave.BATTLE)[0], won


def visit_oficina(campaign: Campaign) -> Campaign:
    """Buys the cheapest upgrades first, and keeps some coins for the shop."""
    while offers := [
        (campaign.next_price(command.upgrade) or 0, command)
        for command in legal(campaign)
        if isinstance(command, Improve)
    ]:
        price, command = min(offers)
        if campaign.coins - price < SHOP_RESERVE:
            break
        campaign, _ = apply(campaign, command)
    return campaign


def reader_attempts(seed: int) -> Iterator[tuple[Enter, Campaign, Campaign]]:
    """The reader's way through every stage and difficulty: each attempt, before and after."""
    campaign, dice = new_campaign(seed), Dice(seed)
    waiting = [Enter(stage, level) for level in newest().difficulties for stage in newest().stages]
    for _ in range(MAX_ATTEMPTS):
        before = visit_oficina(campaign)
        entry = next((entry for entry in waiting if not lock(before, *entry)), None)
        if entry is None:
            return
        campaign, won = play_stage(before, entry, reader_bot, dice)
        if won:
            waiting.remove(entry)
        yield entry, before, campaign


BOTS: dict[str, Bot] = {"reader": reader_bot, "blind": blind_bot, "random": random_bot}


def win_rates(campaigns: int) -> dict[tuple[Enter, str], float]:
    """By stage and bot. Each bot tries once, from the save with which the reader first arrived."""
    wins: Counter[tuple[Enter, str]] = Counter()
    arrivals: Counter[Enter] = Counter()
    for seed in range(campaigns):
        dice, reached = Dice(~seed), set()
        for entry, before, _ in reader_attempts(seed):
            if entry not in reached:
                reached.add(entry)
                arrivals[entry] += 1
                for name, bot in BOTS.items():
                    wins[entry, name] += play_stage(before, entry, bot, dice)[1]
    return {(entry, name): count / arrivals[entry] for (entry, name), count in wins.items()}


def table(rates: dict[tuple[Enter, str], float]) -> str:
    columns = [(level, name) for level in newest().difficulties.values() for name in BOTS]
    rows = [["Stage", *(f"{level.name}: {name}" for level, name in columns)]]
    rows.append(["---"] * len(rows[0]))
    for stage in newest().stages.values():
        cells = [rates.get((Enter(stage.id, level.id), name)) for level, name in columns]
        rows.append([stage.name, *("-" if rate is None else f"{rate:.0%}" for rate in cells)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the bots' win rates by stage.")
    parser.add_argument("--campaigns", type=int, default=100, help="how many (default: 100)")
    print(table(win_rates(parser.parse_args().campaigns)))


if __name__ == "__main__":
    main()
