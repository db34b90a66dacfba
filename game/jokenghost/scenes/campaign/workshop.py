"""The Oficina, where coins buy upgrades, and the wardrobe, where stars open skins."""

from functools import partial

from game.engine.text import msg, tr
from game.jokenghost import art
from game.jokenghost.art.catalog import HUNTER
from game.jokenghost.art.palette import ACCENT, MUTED, NIGHT, SPECTRAL, TEXT
from game.jokenghost.content.refusals import REFUSALS
from game.jokenghost.rules.campaign import refusal
from game.jokenghost.rules.commands import Improve, Wear
from game.jokenghost.scenes.campaign.play import CampaignPlay
from game.jokenghost.scenes.dialogs.offers import Offer, add_offers
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import paragraph, picture
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_bottom

_ICONS = {"vida": "heart", "descanso": "moon", "bolsa": "bag", "sorte": "star"}


class Workshop(PixelDialog):
    title = msg("Oficina")
    music = "atelie"

    def __init__(self, campaign_play: CampaignPlay) -> None:
        self._campaign_play = campaign_play

    def build(self, form: PixelForm) -> None:
        campaign = self._campaign_play.campaign
        width, height = (270, 370) if form.grid.is_tall else (480, 200)
        area = form.frame(self, width, height, "anvil", campaign.coins)
        offers = []
        for key, upgrade in campaign.ruleset.upgrades.items():
            why = refusal(campaign, Improve(key))
            offers.append(
                Offer(
                    _ICONS.get(key, key),
                    tr(upgrade.name),
                    tr(upgrade.text),
                    campaign.next_price(key),
                    partial(self._improve, key),
                    why and tr(REFUSALS[why]),
                    (campaign.level(key), len(upgrade.prices)),
                )
            )
        for spare in add_offers(form, area, offers):
            words = tr("Dra. Luna: “Tudo aqui é para sempre. A garantia é que não é.”")
            form.text("luna", spare.inflate(-16, 0), words, SPECTRAL, "centre")

    def _improve(self, upgrade: str) -> None:
        self._campaign_play.send(Improve(upgrade))
        self._campaign_play.shell.jukebox.effect("buy")


class Wardrobe(PixelDialog):
    title = msg("Visuais")

    def __init__(self, campaign_play: CampaignPlay) -> None:
        self._campaign_play = campaign_play

    def build(self, form: PixelForm) -> None:
        grid, campaign = form.grid, self._campaign_play.campaign
        area = form.frame(self, *((240, 290) if grid.is_tall else (440, 170)), "star")
        skins = campaign.ruleset.skins
        about = cut_bottom(area, 26 if grid.is_tall else 14)
        form.text("about", about, tr(skins[campaign.skin].text), SPECTRAL, "centre", role="status")
        places = cells(area, 2, 2) if grid.is_tall else cells(area, len(skins))
        for skin, rect in zip(skins.values(), places, strict=True):
            is_locked, is_worn = refusal(campaign, Wear(skin.id)), skin.id == campaign.skin
            state = (
                f"{skin.stars_needed} ★" if is_locked else tr("Em uso") if is_worn else tr("Vestir")
            )
            room = rect.inflate(-6, -10)
            face = paragraph(cut_bottom(room, 12, 0), state, ACCENT, "centre")
            face += paragraph(
                cut_bottom(room, 12), tr(skin.name), MUTED if is_locked else TEXT, "centre"
            )
            scale, solid = grid.scale_within(min(room.size)), NIGHT[0] if is_locked else None
            face.append(picture(room, art.frames(HUNTER, "idle", scale, skin.id, solid)[0]))
            why_not = (
                tr("Junte {needed} estrelas para vestir.", needed=skin.stars_needed)
                if is_locked
                else None
            )
            form.button(
                skin.id,
                rect,
                tr(skin.name),
                partial(self._campaign_play.send, Wear(skin.id)),
                tone=plates.OFFER,
                face=face,
                why_not=why_not,
                is_chosen=is_worn,
            )
        form.first = campaign.skin
