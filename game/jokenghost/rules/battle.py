"""A battle: `apply(battle, command)` beside `legal(battle)`. It doesn't know its mode."""

from game.jokenghost.rules.attributes import Attributes
from game.jokenghost.rules.battle_state import Battle, Effect, Item, Monster, Setup, Status
from game.jokenghost.rules.commands import (
    Aim,
    Attack,
    BattleCommand,
    Buy,
    IllegalCommand,
    Refusal,
    Skip,
)
from game.jokenghost.rules.events import BattleEvent
from game.jokenghost.rules.resolver import BattleResolver
from game.jokenghost.rules.signs import SIGNS


def start(setup: Setup) -> tuple[Battle, list[BattleEvent]]:
    resolver = BattleResolver(Battle(setup, setup.seed, setup.attributes.max_hp, setup.coins))
    resolver.start_wave(0, setup.waves[0])
    return resolver.result()


def next_wave(
    battle: Battle, monsters: tuple[Monster, ...], attributes: Attributes
) -> tuple[Battle, list[BattleEvent]]:
    """Starts the next wave of an `is_open` battle. HP must be within the new maximum."""
    setup = battle.setup._replace(waves=(monsters,), attributes=attributes)
    resolver = BattleResolver(battle._replace(setup=setup))
    resolver.fresh_drops = battle.bag
    resolver.advance(monsters)
    return resolver.result()


def refusal(battle: Battle, command: BattleCommand) -> Refusal | None:
    """Why the command can't be played now, or None when it can."""
    if battle.status is not Status.FIGHTING:
        return Refusal.BATTLE_OVER
    match command:
        case Aim(slot) if slot not in battle.living:
            return Refusal.NO_SUCH_FOE
        case Skip.LESSONS if not battle.lesson:
            return Refusal.NO_LESSON
        case Buy(item_id):
            item = _items_on_sale(battle).get(item_id)
            return _purchase_refusal(battle, item) if item else Refusal.UNKNOWN
    return None


def legal(battle: Battle) -> list[BattleCommand]:
    commands: list[BattleCommand] = [*map(Attack, SIGNS), *map(Aim, battle.living), Skip.LESSONS]
    commands += map(Buy, _items_on_sale(battle))
    return [command for command in commands if refusal(battle, command) is None]


def apply(battle: Battle, command: BattleCommand) -> tuple[Battle, list[BattleEvent]]:
    """The next state and what happened. Raises IllegalCommand for a command that isn't legal."""
    if (why := refusal(battle, command)) is not None:
        raise IllegalCommand(why)
    resolver = BattleResolver(battle)
    match command:
        case Attack(weapon):
            resolver.attack(weapon)
        case Aim(slot):
            resolver.aim(slot)
        case Buy(item_id):
            resolver.buy(_items_on_sale(battle)[item_id])
        case Skip.LESSONS:
            resolver.end_lessons()
    return resolver.result()


def _items_on_sale(battle: Battle) -> dict[str, Item]:
    return {item.id: item for item in battle.setup.shop}


def _purchase_refusal(battle: Battle, item: Item) -> Refusal | None:
    active = {
        Effect.REVEAL: battle.revealed,
        Effect.BLOCK: battle.shielded,
        Effect.DOUBLE: battle.charged,
    }
    if not battle.bag:
        return Refusal.BAG_EMPTY
    if active.get(item.effect):
        return Refusal.ALREADY_ACTIVE
    if item.effect is Effect.HEAL and battle.hp == battle.max_hp:
        return Refusal.HP_FULL
    return Refusal.TOO_DEAR if battle.coins < item.price else None
