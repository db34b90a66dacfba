"""The map's card for one stage: its monsters, the difficulty, and the button to fight."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.text import tr, tr_plural
from game.engine.ui.choices import Action
from game.jokenghost import art
from game.jokenghost.art.catalog import SPRITE_SIZE
from game.jokenghost.art.palette import ACCENT, MUTED, NIGHT, STONE
from game.jokenghost.content.lore import LORE
from game.jokenghost.content.refusals import REFUSALS
from game.jokenghost.content.stages import ACT_NAMES
from game.jokenghost.rules.campaign import lock
from game.jokenghost.rules.campaign_state import Campaign
from game.jokenghost.rules.commands import Enter, Refusal
from game.jokenghost.scenes.battle.narration import factor
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import height_of, picture, width_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, centred, cut_bottom, cut_top


def why_locked(campaign: Campaign, entry: Enter) -> str | None:
    why = lock(campaign, *entry)
    if why is Refusal.TOO_FEW_STARS:
        stage, level = (
            campaign.ruleset.stages[entry.stage],
            campaign.ruleset.difficulties[entry.difficulty],
        )
        needed = max(stage.stars_needed, level.stars_needed)
        return tr("Abre com {needed} estrelas.", needed=needed)
    return why and tr(REFUSALS[why])


def add_stage_card(
    form: PixelForm,
    rect: Rect,
    campaign: Campaign,
    entry: Enter,
    choose: Callable[[Enter], None],
    enter: Action,
) -> None:
    grid, stage, why = form.grid, campaign.ruleset.stages[entry.stage], why_locked(campaign, entry)
    room = form.panel(rect, padding=5)
    fight = cut_bottom(room, grid.touch + (8 if grid.is_roomy else 0))
    _add_difficulties(form, cut_bottom(room, grid.touch), campaign, entry, choose)
    form.button(
        "enter",
        fight,
        tr("Lutar!"),
        enter,
        "lock" if why else "estaca",
        plates.PRIMARY,
        why_not=why,
    )
    size = 2 if room.h > 90 and 2 * width_of(tr(stage.name)) <= room.w else 1
    heading = cut_top(room, height_of(tr(stage.name), room.w, size), 0)
    form.text(
        "stage", heading, tr(stage.name), ACCENT, "centre", size=size, edge="shadow", role="status"
    )
    act = tr(ACT_NAMES[stage.act]).split(" — ")[0]
    about = tr_plural("{act} · {n}\u00a0onda", "{act} · {n}\u00a0ondas", len(stage.waves), act=act)
    form.text("act", cut_top(room, height_of(about, room.w), 1), about, MUTED, "centre")
    row = grid.dots(SPRITE_SIZE)
    for note in [why] if why else _about_difficulty(campaign, entry):
        if (height := height_of(note, room.w)) <= room.h - (0 if why else row + 2):
            form.text("note", cut_bottom(room, height, 2), note, STONE[6], "centre")
            break
    if room.h >= row:
        _add_monsters(form, room, campaign, entry.stage)


def _about_difficulty(campaign: Campaign, entry: Enter) -> list[str]:
    """Its text, and then only its figures, for a card with less room."""
    level = campaign.ruleset.difficulties[entry.difficulty]
    modifiers = level.modifiers_at(entry.stage)
    figures = campaign.attributes(*modifiers)
    hp, damage = factor(figures.monster_hp_percent), factor(figures.monster_damage_percent)
    short = [tr("Vida ×{hp} · Dano ×{damage}", hp=hp, damage=damage)] if modifiers else []
    return [tr(level.text, hp=hp, damage=damage), *short]


def _add_difficulties(
    form: PixelForm, row: Rect, campaign: Campaign, entry: Enter, choose: Callable[[Enter], None]
) -> None:
    levels = campaign.ruleset.difficulties.values()
    for level, rect in zip(levels, cells(row, len(levels), gap=1), strict=True):
        is_shut = campaign.total_stars < level.stars_needed
        form.button(
            level.id,
            rect,
            tr(level.name),
            partial(choose, Enter(entry.stage, level.id)),
            "lock" if is_shut else None,
            plates.OFFER,
            why_not=tr("Abre com {needed} estrelas.", needed=level.stars_needed)
            if is_shut
            else None,
            is_chosen=level.id == entry.difficulty,
        )


def _add_monsters(form: PixelForm, room: Rect, campaign: Campaign, stage: str) -> None:
    """Shows the stage's last monsters, as many as fit. One never met is a silhouette."""
    grid, waves = form.grid, campaign.ruleset.stages[stage].waves
    monsters = list(dict.fromkeys(monster.id for wave in waves for monster in wave))
    monsters = monsters[-max(1, min(4, room.w * grid.dot // SPRITE_SIZE)) :]
    rows = 2 if len(monsters) > 2 and room.h >= room.w * 3 // 4 else 1
    columns = -(-len(monsters) // rows)
    scale = grid.scale_within(min(room.h // rows, room.w // columns))
    side = grid.dots(SPRITE_SIZE * scale)
    places = cells(centred(columns * side, rows * side, room), columns, rows, gap=0)
    if len(monsters) < len(places):
        places[-2].centerx = room.centerx
    drawables, names = [], []
    for monster, place in zip(monsters, places, strict=False):
        is_met = monster in campaign.notebook
        image = art.frames(monster, "idle", scale, solid=None if is_met else NIGHT[3])[0]
        drawables.append(picture(place, image))
        names.append(tr(LORE[monster].name) if is_met else tr("um desconhecido"))
    form.figure("monsters", room, tr("À sua espera: {items}", items=", ".join(names)), drawables)
