"""What the pictures are called and how their sheets are laid out, for generators and loaders."""

SPRITE_SIZE = 64
GROUND_ROW = 60
"""The row of a sprite on which its feet stand."""
ICON_SIZE = 16
MINI_SIZE = 7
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
FLIERS = _names("fantasma fogo_fatuo morcego gargula corvo banshee")
"""These swoop into a battle. The other monsters rise from the ground."""
BOSS_LOOKS = _names("kastle_2 kastle_3 morgana_2 morgana_3")
"""A boss's sheet and portrait in its second and third phases."""
RIVALS = _names("luna bento helga ze sombra")
"""The Arena's other hunters. Each also has a sheet named with "_costas", from behind."""
PORTRAITS = (HUNTER, *RIVALS, *MONSTERS, *BOSS_LOOKS)


def look_of(monster: str, phase: int) -> str:
    """The name of its sheet and portrait. Phases count from 0."""
    look = f"{monster}_{phase + 1}"
    return look if look in BOSS_LOOKS else monster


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
RIVAL_ANIMATIONS = dict.fromkeys(HUNTER_ANIMATIONS, 2) | {"hit": 1, "defeat": 1, "victory": 1}
ANIMATIONS = {
    HUNTER: HUNTER_ANIMATIONS,
    HUNTER_BACK: HUNTER_ANIMATIONS,
    **{name + side: RIVAL_ANIMATIONS for name in RIVALS for side in ("", "_costas")},
    **dict.fromkeys(MONSTERS + BOSS_LOOKS, MONSTER_ANIMATIONS),
}

WEAPONS = _names("estaca aspirador cruz")
MOVES = _names("possessao assombracao maldicao")
SIGNS = _names("pedra papel tesoura")
ITEMS = _names("pocao elixir olho amuleto polvora bomba")
RELICS = _names(
    "amolador aroeira redemoinho rosario coracao calice mandacaru minerva rastilho carranca rede "
    "embornal figa pataca pacto patua buzios"
)
EMBLEMS = (*WEAPONS, *MOVES, *SIGNS, *ITEMS, *RELICS)
MINIS = (*WEAPONS, *MOVES)
ICONS = EMBLEMS + _names(
    "coin heart star star_empty lock bag book anvil gear pause fast_forward music music_off "
    "left right up down target check cross skull question moon trophy map "
    "ecto cards people crown swords brush scroll eye link copy clock smile flag "
    "pencil bucket eraser dropper mirror undo redo trash"
)
EFFECTS = (*WEAPONS, *MOVES, *_names("heal shield explosion vanish summon"))

STAGES = _names("floresta patio interior camara cemiterio catacumbas torre portal cripta")
PLATFORMS = (*STAGES, "arena")
BACKDROPS = (*PLATFORMS, "menu", "mapa")

# The Arena's small pictures, a sheet of each kind.
BADGE_SIZE = 32
CARDS = _names(
    "escudo balsamo golpe_duplo trevo estaca_prata aspirador_turbo cruz_flamejante empate_forte "
    "espinhos provocacao vampirismo disfarce furia visao escudo_sagrado juizo_final"
)
LEAGUES = _names("bronze prata ouro platina lenda")
EMOTES = _names("ola boa rir susto raiva choro amor sono")
FRAMES = _names("simples madeira ossos espinhos chamas espectral prata ouro platina lenda")
FRAME_SIZE = 40
FRAME_BORDER = 4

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
