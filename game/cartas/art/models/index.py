"""Which module holds each built-in model, so that none is imported before it is wanted."""

# Each has a module of its own, under its name.
_CREATURES = (
    "anaconda anhanga ant anthill armadillo bat beetle boar boto bramble cactus caiman campfire "
    "capoeirista capybara caracara crab cuca dry_body dust_devil eel fire_serpent golem "
    "guardian headless_mule healer hollow_tree iara jabiru lost_soul mapinguari mosquitoes "
    "mushroom otter owl piranha pisadeira rattlesnake river_man scorpion slime snail spider "
    "stingray toad vulture wasp water_lily werewolf wisp wolf "
)
_MODELS_IN = {
    "props.clothes": ("panama_hat"),
    "props.flowers": ("blossom"),
    "props.forces": (
        "flame drop bolt sun burst sparkle slashes swoosh streaks wind tornado cloud mire coal "
        "crystal puddle echoes"
    ),
    "props.gear": (
        "staff club sword shield buckler spotted_shield cracked_shield breastplate flask horn "
        "hammer anvil whetstone weight wall card pouch signpost chest"
    ),
    "props.growth": (
        "leaf rock moss sprout toadstool berries nightshade log rings bark roots thorns vine "
        "twig seed pod feather fang jaws stinger paw shell"
    ),
    "props.music": ("note"),
    "props.remains": ("antlers rattle_tail ox_skull"),
    "props.ritual": ("rue candle"),
    "props.signs": (
        "heart amber arrow cycle check cross question skull horns crown gaze hawk fist stall "
        "padlock"
    ),
    "props.vessels": ("cauldron"),
    "props.water": ("wave full_moon moon"),
    "scenery.backlands": (
        "tall_cactus prickly_pear bare_tree rock_stack dry_grass chapel stick_fence"
    ),
    "scenery.camp": (
        "market_stall crate barrel bunting_line forge woodpile tool_rack tent wayside_cross"
    ),
    "scenery.river": (
        "palm_tree mangrove kapok_tree reeds lily_pad lily_in_bloom canoe stilt_house"
    ),
    "scenery.woods": (
        "broadleaf_tree dark_tree pine_tree shrub boulder grass wildflowers glowcaps cottage "
        "lamp_post fence araucaria flowering_tree fern stump fallen_log standing_stone "
        "ruined_pillar"
    ),
}
MODULE_OF = {name: module for module, names in _MODELS_IN.items() for name in names.split()}
MODULE_OF |= {name: f"creatures.{name}" for name in _CREATURES.split()}
