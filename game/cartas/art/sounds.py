"""The scores that Cartas plays, by their names in the jukebox."""

TITLE = MAP = "trilha"
FIGHT, BOSS = "cartada", "boitata"
VICTORY, DEFEAT = "vitoria", "derrota"
ONE_SHOTS = (VICTORY, DEFEAT)

CLICK, REFUSE, COIN, BUY = "click", "refuse", "coin", "buy"
DRAW, PLAY, SHUFFLE = "card_draw", "card_play", "shuffle"
HIT, CRITICAL, HURT, BLOCK, VANISH = "hit", "critical", "hurt", "block", "vanish"
POISON, BURN, HEAL, BUFF, DEBUFF = "poison", "burn", "heal", "buff", "debuff"
FORGE, STEP, POTION, EXHAUST = "forge", "step", "potion", "exhaust"
RELIC, SUMMON, UNLOCK, ROAR = "relic", "summon", "unlock", "boss_phase"
EFFECTS = (
    *(CLICK, STEP, DRAW, PLAY, HIT, BLOCK, HURT, REFUSE, SHUFFLE, CRITICAL),
    *(POISON, BURN, HEAL, BUFF, DEBUFF, VANISH, COIN, BUY, FORGE),
    *(POTION, EXHAUST, RELIC, SUMMON, UNLOCK, ROAR),
)
