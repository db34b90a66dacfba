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
    "props.animals": (
        "hummingbird tortoise firefly agouti songbird swallow woodpecker rooster cat_face "
        "jaguar leaping_cat frog imp little_ghost"
    ),
    "props.body": ("open_hand thumbs_up footprint bare_foot glaring_eyes grin little_figure"),
    "props.capoeira": (
        "ginga_step high_kick snap_kick side_kick push_kick cartwheel leg_sweep crouch headbutt "
        "heel_kick spinning_kick low_guard tumble scissor_kick leap ring_of_players"
    ),
    "props.clothes": ("panama_hat leather_hat red_cap straw_hat scarf cord_belt sleeve"),
    "props.flowers": (
        "blossom chili nettle cassava cassava_plant fruit laden_branch guarana nut split_nut "
        "kernel bamboo bamboo_shoot sugar_cane dandelion everlasting wilted_flower fan_palm "
        "long_thorn bush honeycomb bough liana"
    ),
    "props.folk": (
        "saci curupira long_haired_girl owl_woman archer golden_woman sack_man trickster "
        "lacemaker caipora"
    ),
    "props.folk_beasts": ("herdsman fiery_goat festival_ox sleeping_snake serpent_princess"),
    "props.elements": (
        "flame drop bolt sun burst sparkle slashes swoosh streaks wind tornado cloud mire coal "
        "crystal puddle echoes"
    ),
    "props.gear": (
        "staff club sword shield buckler spotted_shield cracked_shield breastplate flask horn "
        "hammer anvil whetstone weight wall card pouch signpost chest"
    ),
    "props.nature": (
        "leaf rock moss sprout toadstool berries nightshade log rings bark roots thorns vine "
        "twig seed pod feather fang jaws stinger paw shell"
    ),
    "props.home": (
        "hammock quilt_shield raw_clay basket stove oil_lamp hand_bell piggy_bank spinning_top "
        "clay_pipe sugar_brick sack doorway book scroll calendar"
    ),
    "props.music": (
        "note berimbau tall_drum tambourine steel_triangle agogo maraca caxixi viola "
        "cattle_horn bunting paper_balloon rocket carnival_mask ox_mask"
    ),
    "props.animal_parts": (
        "antlers rattle_tail ox_skull bone barb fish_bones quills conch bat_wing beetle_wings "
        "snake_coils shed_skin"
    ),
    "props.ritual": (
        "rue candle charm_bag figa prayer_beads ribbon wish_ribbons knotted_ribbon paper_charm "
        "heap salt incense_stick shrine effigy banner thorn_ring figurehead"
    ),
    "props.sewing": ("needle thimble spool bobbin lace"),
    "props.symbols": (
        "heart amber arrow cycle check cross question skull horns crown gaze hawk fist stall "
        "padlock"
    ),
    "props.tools": (
        "machete hoe shovel axe stone_axe broom slingshot dart razor toolbox balance "
        "watering_can sieve straw_fan firebrand gold_pan horseshoe nail iron_gate"
    ),
    "props.vessels": (
        "cauldron clay_pot bowl acai_bowl slim_bottle poison_bottle root_bottle round_flask "
        "tumbler mug coffee_cup coffee_pot mate_gourd bottle_gourd water_filter green_coconut "
        "bird_feeder censer"
    ),
    "props.water": (
        "wave full_moon moon rain_cloud rain smoke motes splat halo swirl trail pebble hill"
    ),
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
