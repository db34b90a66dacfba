"""The shop of frames and emotes, and where the player's Ecto came from and went."""

from functools import partial

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Action, Choice
from game.engine.ui.dialog import Question
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.cards_and_avatars import badge_drawable, framed_avatar
from game.jokenghost.arena.dialogs.labels import add_ecto
from game.jokenghost.arena.dialogs.paging import add_empty
from game.jokenghost.arena.dialogs.tabs import TabbedDialog
from game.jokenghost.arena.rules import account_requests
from game.jokenghost.arena.rules.account_requests import (
    CosmeticKind,
    LedgerEntry,
)
from game.jokenghost.arena.rules.cosmetics import EMOTES, FRAMES
from game.jokenghost.arena.rules.leagues import LEAGUES
from game.jokenghost.arena.rules.phrases import localize_sentence
from game.jokenghost.art import arena_pictures
from game.jokenghost.art.palette import ACCENT, DANGER, HEALTH, MUTED, SPECTRAL, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import captioned, line_in, paragraph
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_bottom, cut_right, cut_top

_TABS = {"frame": msg("Molduras"), "emote": msg("Expressões"), "ledger": msg("Extrato")}
_ENTRY = 14


class ShopDialog(TabbedDialog):
    title = msg("Loja")
    tab = "frame"

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._entries: list[LedgerEntry] | None = None

    def choose_tab(self, tab: str) -> None:
        super().choose_tab(tab)
        if tab == "ledger":
            self.ask(account_requests.LEDGER({}), self._take_ledger)

    def _take_ledger(self, reply: account_requests.LedgerReply) -> None:
        self._entries = reply["entries"]

    def build(self, form: PixelForm) -> None:
        grid = form.grid
        area = form.frame(self, *((280, 400) if grid.is_tall else (470, 240)), "bag")
        top = cut_top(area, grid.touch)
        foot = cut_bottom(area, grid.touch) if grid.is_tall else top
        add_ecto(form, foot, self.client.profile["ecto"])
        self.add_tabs(form, top, _TABS)
        if self.tab == "ledger":
            self._add_ledger(form, area, foot if grid.is_tall else cut_bottom(area, grid.touch))
            return
        if grid.is_tall:
            form.text("hint", foot, tr("Ganhe Ecto nas missões."), MUTED)
        goods = FRAMES if self.tab == "frame" else EMOTES
        places = cells(area, 3, 3, 2) if grid.is_tall else cells(area, -(-len(goods) // 2), 2, 2)
        for key, place in zip(goods, places, strict=False):
            self._add_good(form, place, key)

    def _add_good(self, form: PixelForm, rect: Rect, key: str) -> None:
        profile, is_frame = self.client.profile, self.tab == "frame"
        good = (FRAMES if is_frame else EMOTES)[key]
        is_owned = key in profile["frames" if is_frame else "emotes"]
        is_worn = is_frame and key == profile["card"]["frame"]
        kind: CosmeticKind = "frame" if is_frame else "emote"
        action: Action = partial(self._offer, kind, key, good.name, good.price or 0)
        icon, why_not = None, None
        if is_owned and is_frame:
            label = tr("Em uso") if is_worn else tr("Usar")
            action = partial(self.ask, account_requests.AVATAR({"frame": None if is_worn else key}))
        elif is_owned:
            label, action = (
                tr("Sua"),
                partial(self.client.shell.say, tr("Use-a durante uma partida.")),
            )
        elif good.price is None:
            label, why_not = tr("Prêmio"), how_to_get(key)
        else:
            icon, label, lack = "ecto", str(good.price), good.price - profile["ecto"]
            why_not = (
                tr("Faltam {lack} de Ecto. Cumpra missões para ganhar.", lack=lack)
                if lack > 0
                else None
            )
        room, ink = rect.inflate(-6, -6), SPECTRAL if icon else ACCENT if is_owned else MUTED
        face = captioned(cut_bottom(room, 15, -1), icon, label, ink)
        name = cut_bottom(room, 23 if form.grid.is_tall else 11, 0).inflate(2, 2)
        face += paragraph(name, tr(good.name), TEXT, "centre", edge="shadow")
        if is_frame:
            face.append(framed_avatar(form.grid, room, profile["card"]["avatar"], key))
        else:
            face.append(badge_drawable(form.grid, room.inflate(2, 2), arena_pictures.emote, key))
        form.button(
            f"{self.tab}_{key}",
            rect,
            f"{tr(good.name)}: " + (tr("{ecto} de Ecto", ecto=label) if icon else label),
            action,
            tone=plates.OFFER,
            face=face,
            why_not=why_not or self.client.why_not,
            is_chosen=is_worn if is_owned and is_frame else None,
        )

    def _offer(self, kind: CosmeticKind, key: str, name: str, price: int) -> None:
        shell = self.client.shell

        def bought(_: object) -> None:
            shell.jukebox.effect("buy")
            shell.say(tr("Você comprou: {name}.", name=name))
            if kind == "frame":
                self.ask(account_requests.AVATAR({"frame": key}))

        buy = partial(self.ask, account_requests.BUY({"kind": kind, "id": key}), bought)
        text = tr(
            "Comprar “{name}” por {price} de Ecto? Você tem {ecto}.",
            name=name,
            price=price,
            ecto=self.client.profile["ecto"],
        )
        choices = Choice(tr("Agora não")), Choice(tr("Comprar"), buy, "primary")
        shell.open(Question(tr("Comprar"), text, choices))

    def _add_ledger(self, form: PixelForm, area: Rect, foot: Rect) -> None:
        if not self._entries:
            empty = tr("Nada ainda. Missões, torneios e temporadas pagam Ecto.")
            text = self.why_not or empty
            add_empty(form, area, text)
            return
        room = form.panel(area, plates.WELL, 5)
        shown = self.pager.split(self._entries, room.h // _ENTRY)
        form.page_strip(self.pager, foot)
        for index, entry in enumerate(shown):
            row = cut_top(room, _ENTRY, 0)
            whole, amount = row.copy(), f"{entry['amount']:+}"
            text = localize_sentence(entry["text"], entry.get("phrase"))
            ink = HEALTH if entry["amount"] > 0 else DANGER
            drawables = paragraph(cut_right(row, 28, gap=8), amount, ink, "right")
            drawables += line_in(row, text)
            form.figure(f"entry{index}", whole, f"{text}: {amount}", drawables)


def how_to_get(frame: str) -> str:
    facts = FRAMES[frame]
    if facts.price is not None:
        return tr(
            "{name}: à venda na Loja, por {price} de Ecto.", name=facts.name, price=facts.price
        )
    league = next(league for league in LEAGUES.values() if league.frame == frame)
    return tr("Prêmio de temporada, para quem chega à Liga {name}.", name=league.name)
