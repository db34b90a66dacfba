"""A match on a table: its state, its clock and all that it has told."""

from game.jokenghost.arena.rules import match
from game.jokenghost.arena.rules.decks import LENT, completed
from game.jokenghost.arena.rules.match import Entrant
from game.jokenghost.arena.rules.rulesets import newest

E, A, C = "estaca", "aspirador", "cruz"
LEAVE, SURRENDER = {"type": "leave"}, {"type": "surrender"}
FULL_DECK = completed(["visao", "disfarce", "juizo_final", "provocacao", "espinhos"], LENT)


def entrant(*deck, hunter="cacador", team=None):
    return Entrant(hunter, tuple(card for card in deck if card), team)


class Ring:
    def __init__(self, mode="casual", entrants=2, seed="seed", ruleset=None):
        if isinstance(entrants, int):
            entrants = [entrant()] * entrants
        self.now = 0
        self.state, self.events = match.start(ruleset or newest(), mode, seed, entrants, self.now)

    def do(self, change, *arguments):
        self.state, events = change(self.state, *arguments, self.now)
        self.events += events
        return events

    def send(self, seat, command):
        return self.do(match.apply, seat, command)

    def wait(self):
        """Lets the next deadline pass."""
        self.now = max(self.now, match.deadline(self.state))
        return self.do(match.tick)

    def view(self, seat=None):
        return match.view(self.state, seat)

    def fight(self, seat=None):
        view = self.view(seat)
        return view["fights"][view["focus"]]

    def fighter(self, seat):
        return next(one for one in self.fight(seat)["fighters"] if one["seat"] == seat)

    def result(self, seat):
        return match.result(self.state, seat)

    @property
    def is_over(self):
        return match.is_over(self.state)

    @property
    def hp(self):
        return self.state.fights[-1].hp

    def rig(self, **changes):
        """Changes the latest fight, to reach a case without playing up to it."""
        *earlier, last = self.state.fights
        self.state = self.state._replace(fights=(*earlier, last._replace(**changes)))
        return self

    def choose(self, seat, kind, choice):
        return self.send(seat, {"type": kind, "turn": self.fight(seat)["turn"], kind: choice})

    def show(self, cards):
        """Plays each seat's card, or passes for it, up to the choice of weapons."""
        first = next(iter(cards))
        while self.fight(first)["phase"] in ("intro", "reveal"):
            self.wait()
        for seat, card in cards.items():
            if self.fight(seat)["phase"] == "cards" and not self.fighter(seat)["ready"]:
                self.choose(seat, "card", card)

    def round(self, weapons, cards=()):
        """Plays a round, given by seat or in the seats' order, and returns its events."""
        weapons = weapons if isinstance(weapons, dict) else dict(enumerate(weapons))
        cards = cards if isinstance(cards, dict) else dict(enumerate(cards))
        mark = len(self.events)
        self.show({seat: cards.get(seat) for seat in weapons})
        for seat, weapon in weapons.items():
            self.choose(seat, "weapon", weapon)
        return self.events[mark:]

    def beat(self, winner, loser):
        """Plays their duel to a knockout."""
        fight = self.state.live_fight(winner).id
        while not self.state.fights[fight].ending:
            self.round({winner: E, loser: C})

    def live_pairs(self):
        live = [fight for fight in self.state.fights if not fight.ending]
        return [[one.seat for one in fight.fighters] for fight in live]

    def play_out(self, dice, mishap_percent=0):
        """Random play to the end, with time-outs, drops, returns, joins and leavers among it."""
        while not self.is_over:
            seat = dice.below(len(self.state.entrants))
            if match.is_finished(self.state, seat):
                continue
            if dice.chance(mishap_percent):
                self._mishap(seat, dice)
            elif commands := match.legal(self.view(seat)):
                self.send(seat, commands[dice.below(len(commands))])
            elif not any(match.legal(self.view(one)) for one in range(len(self.state.entrants))):
                self.wait()
            yield

    def _mishap(self, seat, dice):
        roll = dice.below(12)
        if roll == 0:
            self.send(seat, LEAVE)
        elif roll == 1 and self.state.live_fight(seat):
            self.send(seat, SURRENDER)
        elif roll < 6:
            self.do(match.away if roll < 4 else match.back, seat)
        elif roll == 6 and match.can_join(self.state):
            self.do(match.join, entrant(*FULL_DECK))
        else:
            self.wait()


def duel(mine=None, theirs=None, hunters=("cacador", "cacador"), seed="seed", **changes):
    """A duel in which each has only the given card."""
    entrants = [entrant(mine, hunter=hunters[0]), entrant(theirs, hunter=hunters[1])]
    return Ring("casual", entrants, seed).rig(**changes)


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]
