"""What the pictures are called and how their sheets are laid out, for generators and loaders."""

SPRITE_SIZE = 64
GROUND_ROW = 60
"""The row of a sprite on which its feet stand."""
ICON_SIZE = 16
BACKDROP_SIZE = 448
HORIZON = 200
PLATFORM_SIZE = (192, 56)
SMALL_PLATFORM_SIZE = (88, 32)
EFFECT_FRAMES = 6


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


HUNTER = "cacador"
HUNTER_BACK = "cacador_costas"
MONSTERS = _names(
    "fantasma fogo_fatuo morcego gargula boneca armadura zumbi corvo esqueleto mumia lobisomem "
    "banshee kastle coveiro relojoeiro morgana"
)
PORTRAITS = (HUNTER, "luna", "bento", *MONSTERS)

# Frame counts, in the order of the sheet.
MONSTER_ANIMATIONS = {"idle": 4, "attack": 3, "hit": 2, "defeat": 4}
HUNTER_ANIMATIONS = {
    "idle": 4,
    "estaca": 3,
    "aspirador": 3,
    "cruz": 3,
    "hit": 2,
    "defeat": 3,
    "victory": 3,
}
ANIMATIONS = {
    HUNTER: HUNTER_ANIMATIONS,
    HUNTER_BACK: HUNTER_ANIMATIONS,
    **dict.fromkeys(MONSTERS, MONSTER_ANIMATIONS),
}

WEAPONS = _names("estaca aspirador cruz")
MOVES = _names("possessao assombracao maldicao")
SIGNS = _names("pedra papel tesoura")
ITEMS = _names("pocao elixir olho amuleto polvora bomba")
EMBLEMS = (*WEAPONS, *MOVES, *SIGNS, *ITEMS)
ICONS = EMBLEMS + _names(
    "coin heart star star_empty lock bag book anvil gear pause fast_forward music music_off "
    "left right up down target check cross skull question moon trophy map"
)
EFFECTS = (*WEAPONS, *MOVES, *_names("heal shield explosion vanish summon"))

STAGES = _names("floresta patio interior camara cemiterio catacumbas torre portal cripta")
BACKDROPS = (*STAGES, "menu", "mapa")

FONT_HEIGHT = 12
FONT_BASELINE = 10
"""Capitals fill the seven rows above this one; accents go over them and descenders below."""

# Where each stage's landmark stands on the backdrop `mapa`, all within its central 195×180.
MAP_PLACES = {
    "floresta": (152, 268),
    "patio": (218, 272),
    "interior": (288, 262),
    "camara": (296, 208),
    "cemiterio": (228, 214),
    "catacumbas": (158, 206),
    "torre": (164, 152),
    "portal": (230, 146),
    "cripta": (294, 148),
}
