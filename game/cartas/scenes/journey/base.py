"""What the screens between fights share: a title in the header, and news of each command."""

from pygame import Rect

from game.cartas.api_types.receipts import Event
from game.cartas.art import sounds
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.run_screen import RunScreen
from game.engine.text import msg, tr
from game.engine.ui.glass_looks import Label
from game.engine.ui.glass_skin import theme
from game.engine.ui.text import Style, width_of

# By the type of an event: its sound, and a notice that its fields fill in.
_NEWS = {
    "CardGained": (sounds.BUY, msg("Nova carta no baralho: {name}.")),
    "ItemAcquired": (sounds.BUY, msg("Novo item: {name}. Use-o em MODIFIERS.")),
    "CardRemoved": (sounds.VANISH, msg("Carta removida: {name}.")),
    "CardTransformed": (sounds.FORGE, msg("Carta transformada: {name}.")),
    "ShopRerolled": (sounds.SHUFFLE, msg("Novas ofertas na loja.")),
    "Healed": (sounds.HEAL, msg("Você recuperou {amount} de vida.")),
    "MaxHpChanged": (sounds.BUFF, msg("Sua vida máxima agora é {maxHp}.")),
    "RelicGained": (sounds.RELIC, msg("Nova relíquia: {name}.")),
    "PotionGained": (sounds.POTION, msg("Nova poção: {name}.")),
    "PotionLost": (sounds.VANISH, msg("Poção perdida: {name}.")),
    "ItemLost": (sounds.VANISH, msg("Item perdido: {name}.")),
    "HpLost": (sounds.HURT, msg("Você perdeu {amount} de vida.")),
    "RevisionAdopted": (sounds.BUFF, msg("A jornada agora usa o conteúdo novo.")),
}


def news_of(events: list[Event]) -> tuple[str, list[str]]:
    """One sound for all the events, and a sentence for each event worth telling."""
    told = [event for event in events if event["type"] in _NEWS]
    sound = _NEWS[told[0]["type"]][0] if told else sounds.COIN
    return sound, [tr(_NEWS[event["type"]][1], **event) for event in told]


class JourneyScreen(RunScreen):
    def titled(self, form: CardForm, title: str, prefix: str = "") -> Rect:
        """The header, with a title in the room that it leaves. Returns the room under it.

        `prefix` is drawn before the title, but is no part of its name in the mirror.
        """
        header, shown = self.header(form), prefix + title
        room, free = header.rest, header.free
        for size in (21, 16, 14):
            style = Style(size, theme.BRIGHT, "Bold")
            if (width := width_of(shown, style, form.unit) + form.px(size * 1.6)) <= free.w:
                break
        rect = Rect(0, free.y, free.w if form.is_upright else min(width, free.w), free.h)
        rect.centerx = room.centerx
        look = theme.ShortLabel(Label(style, glass=theme.SOLID), shown)
        form.label("title", rect.clamp(free), title, look, "title")
        return room

    def react(self, events: list[Event]) -> None:
        sound, news = news_of(events)
        # The next screen reports these events itself.
        if news and not any(e["type"] in ("WorldEntered", "CombatStarted") for e in events):
            self.shell.jukebox.effect(sound)
            self.shell.say(" ".join(news))

    def prepare(self) -> bool:
        self.shell.paint_art_ahead()
        return False
