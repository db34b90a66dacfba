"""The player's hand and weapons, and the choice on its way to the server."""

from functools import partial

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Action
from game.jokenghost import art
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.connection import Refusal
from game.jokenghost.arena.dialogs.cards_and_avatars import card_face, card_tone
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.cards import WEAPON_IDS, WEAPONS
from game.jokenghost.arena.rules.view_types import (
    Command,
    FighterView,
    FightView,
    fighter_at,
)
from game.jokenghost.arena.scenes.fight.animator import sign_id, sign_name
from game.jokenghost.arena.scenes.fight.layout import Layout
from game.jokenghost.art.palette import ACCENT, MUTED, STONE, TEXT
from game.jokenghost.scenes.battle.weapons import weapon_face
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Icon,
    Words,
    line_in,
    paragraph,
    picture,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cut_bottom
from game.jokenghost.scenes.pixel_skin.plates import Tone

_AFFINITIES = (msg("Fraqueza"), "↑", ACCENT), (msg("Ele resiste"), "↓", STONE[6])
_KINDS = {"cards": "card", "weapons": "weapon"}


class Choices:
    """A choice shows at once, and is taken back only if the server refuses it."""

    def __init__(self, client: Client, match: Match) -> None:
        self.client, self._match = client, match
        # The seat that chose, since two people may share the screen.
        self._sent: tuple[int | None, Command] | None = None
        self.keys: dict[str, Action] = {}

    def turn_in(self, fight: FightView) -> tuple[str, int] | None:
        """What the player is asked for in this fight, if anything."""
        me = self._fighter(fight)
        if me is None or me["out"] or self._match.is_replay or fight["phase"] not in _KINDS:
            return None
        return _KINDS[fight["phase"]], fight["turn"]

    def has_chosen(self, fight: FightView) -> bool:
        me = self._fighter(fight)
        return self._is_sent(fight) or (me is not None and me["ready"])

    def why_not_card(self, fight: FightView, card: str | None) -> str | None:
        return None

    def first_key(self, fight: FightView) -> str:
        """The button that takes the focus when a choice is asked for."""
        if fight["phase"] != "cards":
            return "weapon1"
        cards = enumerate(_offer(fight), 1)
        return f"card{next((n for n, card in cards if not self.why_not_card(fight, card)), 0)}"

    def add_cards(self, form: PixelForm, layout: Layout, fight: FightView) -> None:
        offer, cards = _offer(fight), self._match.ruleset.cards
        for number, (card, rect) in enumerate(zip(offer, layout.cards, strict=False), 1):
            why_not = self.why_not_card(fight, card)
            face = card_face(form.grid, rect, card, self.has_chosen(fight) or bool(why_not), cards)
            face += [Words(rect.x + 5, rect.y + 3, str(number), STONE[6])] * form.grid.is_roomy
            name = tr(
                "Carta {number}: {name}. {text}",
                number=number,
                name=cards[card].name,
                text=cards[card].text,
            )
            self._add(
                form, fight, str(number), rect, name, card, card_tone(card, cards), face, why_not
            )
        label = tr("Sem carta") if layout.tools[0].w > 60 else tr("Passar")
        why_not = self.why_not_card(fight, None)
        face = paragraph(
            layout.tools[0], label, MUTED if why_not else TEXT, "centre", edge="shadow"
        )
        self._add(
            form, fight, "0", layout.tools[0], tr("Sem carta"), None, plates.BUTTON, face, why_not
        )

    def add_weapons(self, form: PixelForm, layout: Layout, fight: FightView) -> None:
        me, boss = self._fighter(fight), fight["boss"]
        assert me is not None
        for (weapon, sign), rect in zip(WEAPONS.items(), layout.weapons, strict=True):
            room, beaten = rect.inflate(-6, -6), sign_name(WEAPON_IDS[sign.beats], boss is not None)
            note = tr("vence {beaten}", beaten=beaten)
            name = f"{sign_name(weapon)}: {note}"
            face: list[Drawable] = [Words(room.x + 2, room.y, str(sign.value + 1), STONE[6])]
            traits = (boss["weak"], boss["resists"]) if boss else ()
            for trait, (word, arrow, ink) in zip(traits, _AFFINITIES, strict=False):
                if weapon == trait:
                    name += f". {tr(word)}"
                    face.append(Words(room.right - 14, room.y - 3, arrow, ink, 2))
            foot = cut_bottom(room, 12, -2).inflate(4, 0)
            ways = note, f"> {beaten}", beaten
            if shown := next((way for way in ways if width_of(way) * 0.76 <= foot.w), None):
                face += line_in(foot, shown, STONE[6], "centre")
            else:
                mini = art.mini(sign_id(WEAPON_IDS[sign.beats], bool(boss)), form.grid.icon_scale)
                face.append(Words(foot.centerx - 9, foot.y, ">", STONE[6]))
                face.append(picture(foot.move(4, 0), mini))
            face += weapon_face(form.grid, room, sign)
            barred = (
                tr("A Provocação impede repetir esta arma.") if weapon == me["barred"] else None
            )
            face += [Icon(room.right - 16, room.y, "lock")] * bool(barred)
            key, tone = str(sign.value + 1), plates.SIGN_TONES[sign.value]
            self._add(form, fight, key, rect, name, weapon, tone, face, barred)

    def _add(
        self,
        form: PixelForm,
        fight: FightView,
        digit: str,
        rect: Rect,
        name: str,
        value: str | None,
        tone: Tone,
        face: list[Drawable],
        why_not: str | None = None,
    ) -> None:
        kind = _KINDS[fight["phase"]]
        key, is_chosen = f"{kind}{digit}", None
        if self.has_chosen(fight):
            made = self._sent[1] if self._sent and self._is_sent(fight) else fight["you"]
            assert made is not None
            is_chosen = (made["card"] if kind == "card" else made["weapon"]) == value or None
            why_not = None if is_chosen else tr("A escolha já foi feita.")
            face = (
                [*face, Icon(rect.right - 19, rect.y + 3, "check")] if is_chosen and value else face
            )
        choose = partial(self.choose, fight, kind, value)
        form.button(
            key, rect, name, choose, tone=tone, face=face, why_not=why_not, is_chosen=is_chosen
        )
        self.keys[digit] = partial(self.client.shell.say, why_not) if why_not else choose

    def choose(self, fight: FightView, kind: str, value: str | None) -> None:
        if self.has_chosen(fight):
            return
        command: Command = {"type": "card", "turn": fight["turn"], "card": value}
        if kind == "weapon" and value:
            command = {"type": "weapon", "turn": fight["turn"], "weapon": value}
        self._sent = sent = self._match.seat, command

        def refused(refusal: Refusal) -> None:
            self._sent = None if self._sent is sent else self._sent
            self.client.shell.say(refusal.text)

        self.client.play(command, refused)

    def _is_sent(self, fight: FightView) -> bool:
        if self._sent is None:
            return False
        seat, command = self._sent
        return seat == self._match.seat and (command["type"], command["turn"]) == self.turn_in(
            fight
        )

    def _fighter(self, fight: FightView) -> FighterView | None:
        return fighter_at(fight, self._match.seat)


def _offer(fight: FightView) -> list[str]:
    return fight["you"]["offer"] if fight["you"] else []
