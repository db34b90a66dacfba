"""Battles and campaigns set up for a test."""

from game.engine.host.storage import StorageError
from game.jokenghost.content.campaign import new_campaign
from game.jokenghost.content.first_ruleset import R1
from game.jokenghost.rules import battle, campaign
from game.jokenghost.rules.battle_state import Setup, Status
from game.jokenghost.rules.commands import Attack


class Fight:
    """A battle in which the test picks the monsters' moves."""

    def __init__(self, *monsters, then=(), coins=0, seed=1, lessons=(), **attributes):
        figures = R1.tuning.hunter._replace(**{"drop_percent": 0, **attributes})
        setup = Setup(R1.tuning, (monsters, *then), figures, R1.shop, seed, coins, lessons)
        self.state, _ = battle.start(setup)

    def set(self, **changes):
        self.state = self.state._replace(**changes)
        return self

    def set_foe(self, slot, **changes):
        foes = list(self.state.foes)
        foes[slot] = foes[slot]._replace(**changes)
        return self.set(foes=tuple(foes))

    def play(self, command):
        self.state, events = battle.apply(self.state, command)
        return events

    def turn(self, weapon, *moves):
        """Foes that are given no move draw."""
        for slot in range(len(self.state.foes)):
            self.set_foe(slot, move=moves[slot] if slot < len(moves) else weapon)
        return self.play(Attack(weapon))

    def win(self, weapon):
        return self.turn(weapon, *[weapon.beats] * len(self.state.foes))


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def amounts(kind, events):
    return [event.amount for event in of(kind, events)]


def play(state, *commands):
    for command in commands:
        state, _ = campaign.apply(state, command)
    return state


def veteran(stars=3, stages=8, **changes):
    """A campaign with the first stages won on Normal."""
    won = dict.fromkeys(list(R1.stages)[:stages], stars)
    return new_campaign(1)._replace(**{"stars": {"normal": won}, "taught": True, **changes})


def winning_attack(state):
    fight = state.visit.battle
    return Attack(fight.foes[fight.target].move.beaten_by)


def win_battle(state):
    """Reads the secret moves. Gives the campaign and the last command's events."""
    while state.visit.battle.status is Status.FIGHTING:
        state, events = campaign.apply(state, winning_attack(state))
    return state, events


class MemoryStorage:
    def __init__(self):
        self.texts = {}
        self.read_failure = None
        self.write_failure = None

    def read(self, key):
        if self.read_failure:
            raise StorageError(self.read_failure)
        return self.texts.get(key)

    def write(self, key, text):
        if self.write_failure:
            raise StorageError(self.write_failure)
        self.texts[key] = text

    def remove(self, key):
        self.texts.pop(key, None)
