"""The tables, against the figures of the original game."""

import string

import pytest

from game.jokenghost.content.dialogue import SPEAKERS, script
from game.jokenghost.content.first_ruleset import R1
from game.jokenghost.content.lessons import AFTER_LESSONS, LESSONS
from game.jokenghost.content.lore import LORE
from game.jokenghost.content.monsters import MONSTERS
from game.jokenghost.content.refusals import REFUSALS
from game.jokenghost.content.shop import ITEMS, SKINS, UPGRADES
from game.jokenghost.content.stages import ACT_NAMES, DIFFICULTIES, PESADELO, STAGES
from game.jokenghost.content.story import STORY
from game.jokenghost.content.weapons import MOVES, SIGN_NAMES, WEAPONS
from game.jokenghost.rules.attributes import Attributes, with_modifiers
from game.jokenghost.rules.commands import Refusal
from game.jokenghost.rules.signs import SIGNS
from game.jokenghost.saves.notices import Notice
from tests.jokenghost.text_limits import MAX_LINE_LENGTH

# HP, damage, weak, resists, hint %, lie %. Styles have their own tests.
MONSTER_FIGURES = """
    fantasma 60 14 A E 30 0
    fogo_fatuo 50 12 C A 25 0
    morcego 55 13 E C 30 0
    gargula 85 18 C E 45 0
    boneca 65 15 C A 40 50
    armadura 90 18 A C 30 0
    zumbi 80 15 C E 35 0
    corvo 50 13 E A 35 30
    esqueleto 70 16 A C 30 0
    mumia 110 17 C A 40 0
    lobisomem 100 22 E C 30 0
    banshee 65 16 A E 60 60
    kastle 240 22 CEA ACE 40 40
    coveiro 220 20 C E 30 0
    relojoeiro 200 18 E A 35 0
    morgana 240 19 ACE EAC 40 50
"""
# Act, coins %, HP %, waves.
STAGE_FIGURES = """
    floresta 1 80 100 fantasma fantasma+fogo_fatuo
    patio 1 90 100 morcego+morcego gargula+morcego
    interior 1 100 100 boneca+fantasma armadura+boneca
    camara 1 110 100 morcego+fantasma+fogo_fatuo kastle
    cemiterio 2 120 100 zumbi+corvo zumbi+zumbi+corvo
    catacumbas 2 130 100 esqueleto+mumia coveiro
    torre 2 140 100 lobisomem+banshee relojoeiro
    portal 2 150 100 banshee+corvo morgana
    cripta None 200 115 armadura+lobisomem+mumia gargula+banshee+boneca kastle
"""
LINES = [line for group in (*STORY.values(), *LESSONS.values(), AFTER_LESSONS) for line in group]


def assert_table(rows, text):
    assert [" ".join(map(str, row)) for row in rows] == [
        row.strip() for row in text.strip().splitlines()
    ]


def letters(signs):
    return "".join("EAC"[sign.value] for sign in signs)


def test_monsters():
    rows = [
        (key, m.hp, m.damage, letters(m.weak), letters(m.resists), m.hint_percent, m.lie_percent)
        for key, m in MONSTERS.items()
    ]
    assert_table(rows, MONSTER_FIGURES)
    assert [key for key, monster in MONSTERS.items() if monster.is_boss] == list(MONSTERS)[12:]


def test_stages():
    rows = []
    for key, stage in STAGES.items():
        figures = with_modifiers(R1.tuning.hunter, stage.modifiers)
        waves = ["+".join(monster.id for monster in wave) for wave in stage.waves]
        rows.append((key, stage.act, figures.coin_percent, figures.monster_hp_percent, *waves))
    assert_table(rows, STAGE_FIGURES)


def test_the_hunter_and_pesadelo():
    assert with_modifiers(R1.tuning.hunter, []) == Attributes(
        100, 25, 25, 25, 15, 1, 20, 100, 100, 100
    )
    assert with_modifiers(R1.tuning.hunter, PESADELO.modifiers) == Attributes(
        100, 25, 25, 25, 15, 1, 30, 150, 140, 130
    )


def test_weapons_and_moves():
    assert [WEAPONS[sign].id for sign in SIGNS] == ["estaca", "aspirador", "cruz"]
    assert [MOVES[sign].id for sign in SIGNS] == ["possessao", "assombracao", "maldicao"]


def test_items():
    assert {key: (item.price, item.effect.name, item.amount) for key, item in ITEMS.items()} == {
        "pocao": (30, "HEAL", 30),
        "elixir": (65, "HEAL", 70),
        "olho": (35, "REVEAL", 0),
        "amuleto": (40, "BLOCK", 0),
        "polvora": (45, "DOUBLE", 0),
        "bomba": (55, "BLAST", 20),
    }


def test_upgrades():
    assert {up.modifier.stat.name: (up.modifier.add, *up.prices) for up in UPGRADES.values()} == {
        "ESTACA_DAMAGE": (4, 60, 140, 260),
        "ASPIRADOR_DAMAGE": (4, 60, 140, 260),
        "CRUZ_DAMAGE": (4, 60, 140, 260),
        "MAX_HP": (10, 80, 180, 320),
        "WAVE_HEALING": (10, 90, 200),
        "BAG": (1, 180, 380),
        "DROP_PERCENT": (8, 100, 220),
    }
    assert all(up.text.startswith(f"+{up.modifier.add} ") for up in UPGRADES.values())


def test_skins():
    needed = {key: skin.stars_needed for key, skin in SKINS.items()}
    assert needed == {"classico": 0, "carmesim": 12, "espectral": 24, "dourado": 36}


def test_every_monster_has_a_page_and_three_hints():
    assert list(LORE) == list(MONSTERS)
    assert len({lore.hint(sign) for lore in LORE.values() for sign in SIGNS}) == 48


def test_every_scene_is_written_and_every_written_scene_is_reached():
    reached = [R1.opening]
    for stage in STAGES.values():
        reached += [*stage.scenes_before, *stage.scenes_at_boss, *stage.scenes_after]
    assert reached == list(STORY)


@pytest.mark.parametrize("sign", R1.lessons)
def test_a_lesson_names_the_move_and_its_answer(sign):
    for line in (LESSONS[sign].prompt, LESSONS[sign].retry):
        assert MOVES[sign].name in line.text
        assert WEAPONS[sign.beaten_by].name in line.text


def test_a_script_joins_a_continued_row():
    assert script("luna: Um: dois\n + três\nbento: Amém") == (
        ("luna", "Um: dois três"),
        ("bento", "Amém"),
    )


def test_every_line_has_a_known_speaker():
    assert {line.speaker for line in LINES} == set(SPEAKERS)


def test_every_refusal_has_a_text():
    assert set(REFUSALS) == set(Refusal)


def test_texts_are_short_and_keep_to_the_characters_of_the_font():
    texts = [line.text for line in LINES] + [notice.value for notice in Notice]
    texts += [*REFUSALS.values(), *ACT_NAMES.values(), *SIGN_NAMES.values(), *SPEAKERS.values()]
    texts += [stage.name for stage in STAGES.values()]
    for table in (LORE, ITEMS, UPGRADES, SKINS, DIFFICULTIES, WEAPONS, MOVES):
        texts += [text for entry in table.values() for text in (entry.name, entry.text)]
    texts += [text for lore in LORE.values() for text in (lore.style, *lore.hints)]
    accents = "áàâãçéêíóôõú"
    allowed = f"{string.ascii_letters}{string.digits}{string.punctuation} —…×{accents}"
    assert set("".join(texts)) <= set(allowed + accents.upper())
    assert [text for text in texts if len(text) > MAX_LINE_LENGTH] == []
