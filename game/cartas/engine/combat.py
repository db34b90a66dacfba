"""A combat's turns: the hand, the piles, the enemies' moves, and how it ends."""

from game.cartas.engine import offers
from game.cartas.engine.amounts import Effect, effects_of
from game.cartas.engine.battle import Battle, moment_of
from game.cartas.engine.calculation import cost_of
from game.cartas.engine.content import Content
from game.cartas.engine.errors import Json, require
from game.cartas.engine.formats import MAX_HAND
from game.cartas.engine.table import Draft, Table, shown, shuffled

MAX_PLAYS = 50


def moves_of(content: Content, enemy: Json) -> list[Json]:
    definition = content.enemies[enemy["enemyId"]]
    moves: list[Json] = (definition["enraged"] if enemy["enraged"] else definition)["moves"]
    return moves


def intended(content: Content, enemy: Json) -> tuple[str, list[Effect], list[str]]:
    """The next move's name, effects and kinds."""

    def build() -> tuple[str, list[Effect], list[str]]:
        move = moves_of(content, enemy)[enemy["move"]]
        effects = effects_of(move["effects"], "effects")
        return move["name"], effects, list(dict.fromkeys(map(_intent_kind, effects)))

    return content.cache.get(("move", enemy["enemyId"], enemy["enraged"], enemy["move"]), build)


def _intent_kind(effect: Effect) -> str:
    if effect.target != "Self":
        return "debuff" if effect.type == "ApplyStatus" else "attack"
    return {"Block": "defend", "Heal": "heal"}.get(effect.type, "buff")


class Fight(Battle):
    """The battle that counts: it rolls the run's dice and writes the run's events."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.content, draft.state["combat"])
        self.draft = draft

    def emit(self, kind: str, /, **fields: object) -> None:
        self.draft.emit(kind, **fields)

    def rolls_critical(self, chance: int) -> bool:
        return self.draft.dice("criticals").chance(chance)

    def draw(self, count: int) -> None:
        combat = self.combat
        for _ in range(min(count, MAX_HAND - len(combat["hand"]))):
            if not combat["draw"] and combat["discard"]:
                combat["draw"] = shuffled(self.draft.dice("shuffles"), combat["discard"])
                combat["discard"] = []
                self.emit("Shuffled", count=len(combat["draw"]))
            if combat["draw"]:
                combat["hand"].append(combat["draw"].pop())
                self.emit("CardDrawn", cardInstanceId=combat["hand"][-1])

    def start_hero_turn(self) -> None:
        hero = self.content.world["hero"]
        for enemy in self.enemies:
            if enemy["hp"]:
                self._choose_move(enemy)
        self.combat["turn"] += 1
        self.combat["plays"] = 0
        self.draft.state["stats"]["turns"] += 1
        self.emit("TurnStarted", side="hero", turn=self.combat["turn"])
        self.change_energy(hero["energy"] - self.combat["energy"])
        self._drop_block(self.hero)
        self._pass(self.hero, "TurnStart")
        if not self.is_over:
            self.draw(hero["handSize"])

    def end_hero_turn(self) -> None:
        for card_id in list(self.combat["hand"]):
            if "Retain" not in self.draft.card(card_id).tags:
                self.combat["hand"].remove(card_id)
                self.put_away(card_id, exhausts=False)
        self._pass(self.hero, "TurnEnd")

    def play_enemy_turn(self) -> None:
        self.emit("TurnStarted", side="enemies", turn=self.combat["turn"])
        for enemy in self.enemies:
            if self.is_over:
                return
            self._drop_block(enemy)
            self._pass(enemy, "TurnStart")
            if enemy["hp"]:
                name, effects, kinds = intended(self.content, enemy)
                self.emit("EnemyActed", actorId=enemy["actorId"], name=name, kinds=list(kinds))
                self.run(effects, moment_of(self.combat, enemy))
                self._pass(enemy, "TurnEnd")

    def put_away(self, card_id: str, exhausts: bool) -> None:
        self.combat["exhaust" if exhausts else "discard"].append(card_id)
        self.emit("CardExhausted" if exhausts else "CardDiscarded", cardInstanceId=card_id)

    def settle(self) -> None:
        """After a command: carry HP and statistics to the run, and end a combat that is over."""
        draft, stats = self.draft, self.draft.state["stats"]
        draft.player["hp"] = self.hero["hp"]
        for event in draft.events:
            if event["type"] == "Damaged" and event["targetId"] == "hero":
                stats["damageTaken"] += event["hpLost"]
            elif event["type"] == "Damaged":
                stats["damageDealt"] += event["hpLost"]
                stats["criticals"] += event["critical"]
                stats["bestHit"] = max(stats["bestHit"], event["amount"])
        if not self.is_over:
            return
        kind, won = self.combat["kind"], self.hero["hp"] > 0
        self.emit("CombatEnded", won=won)
        stats["fights"] += won
        stats["elites"] += won and kind == "elite"
        if won and kind != "boss":
            offers.open_reward(draft, kind)
        else:
            draft.end("Won" if won else "Lost")

    def _drop_block(self, actor: Json) -> None:
        if not any(self.content.statuses[name]["keepsBlock"] for name in actor["statuses"]):
            self.change_block(actor, -actor["block"])

    def _pass(self, actor: Json, moment: str) -> None:
        """The start or the end of an actor's turn: its statuses act, then wear off."""
        self.trigger(actor, moment)
        for status_id, stacks in sorted(actor["statuses"].items()):
            decay = self.content.statuses[status_id].get("decay")
            if decay and decay["on"] == moment:
                lost = {"One": 1, "Half": (stacks + 1) // 2, "All": stacks}[decay["by"]]
                self.change_status(actor, status_id, -lost)

    def _choose_move(self, enemy: Json) -> None:
        """Only between turns, so that an intent once shown is kept."""
        definition = self.content.enemies[enemy["enemyId"]]
        rage = definition.get("enraged")
        is_low = rage and enemy["hp"] * 100 < rage["belowPercent"] * enemy["maxHp"]
        if is_low and not enemy["enraged"]:
            enemy.update(enraged=True, move=-1)
            self.emit("Enraged", actorId=enemy["actorId"])
        moves = moves_of(self.content, enemy)
        if definition["pattern"] == "Cycle" or len(moves) == 1:
            enemy["move"] = (enemy["move"] + 1) % len(moves)
        else:
            weights = [move["weight"] * (i != enemy["move"]) for i, move in enumerate(moves)]
            enemy["move"] = self.draft.dice("intents").weighted(weights)


def begin(draft: Draft, kind: str, encounter_id: str) -> None:
    hero = {"actorId": "hero", "hp": draft.player["hp"], "maxHp": draft.player["maxHp"]}
    actors = [{**hero, "block": 0, "statuses": {}}]
    enemy_ids = draft.content.encounters[encounter_id]["enemyIds"]
    for index, enemy_id in enumerate(enemy_ids):
        enemy = draft.content.enemies[enemy_id]
        actors.append(
            {
                "actorId": f"e{index}",
                "enemyId": enemy_id,
                "hp": enemy["hp"],
                "maxHp": enemy["hp"],
                "block": 0,
                "statuses": {each["statusId"]: each["stacks"] for each in enemy["statuses"]},
                # Twins start at different points of their cycle.
                "move": enemy_ids[:index].count(enemy_id) - 1,
                "enraged": False,
            }
        )
    deck = [instance["cardInstanceId"] for instance in draft.state["deck"]]
    draft.go_to("combat")
    draft.state["combat"] = {
        "combatId": draft.new_id(),
        "kind": kind,
        "encounterId": encounter_id,
        "actors": actors,
        "draw": shuffled(draft.dice("shuffles"), deck),
        **{pile: [] for pile in ("hand", "discard", "exhaust")},
        **dict.fromkeys(("step", "turn", "energy", "plays"), 0),
    }
    draft.emit("CombatStarted", combatId=draft.state["combat"]["combatId"])
    fight = Fight(draft)
    fight.start_hero_turn()
    fight.settle()


def check_play(table: Table, payload: Json) -> None:
    combat, card_id = table.state["combat"], payload["cardInstanceId"]
    require(card_id in combat["hand"], "NOT_IN_HAND", "Essa carta não está na sua mão.")
    limit = f"Um turno permite {MAX_PLAYS} cartas."
    require(combat["plays"] < MAX_PLAYS, "TOO_MANY_PLAYS", limit)
    card, (hero, *enemies) = table.card(card_id), combat["actors"]
    cost = cost_of(table.content, card.cost.composed, moment_of(combat, hero))
    lacking = f"Custa {cost} de energia, e você tem {combat['energy']}."
    require(cost <= combat["energy"], "NOT_ENOUGH_ENERGY", lacking)
    if card.needs_target:
        living = [enemy["actorId"] for enemy in enemies if enemy["hp"]]
        require(payload.get("targetId") in living, "INVALID_TARGET", "Escolha um inimigo de pé.")
    else:
        require("targetId" not in payload, "INVALID_TARGET", "Esta carta não tem alvo.")


def play_card(draft: Draft, payload: Json) -> None:
    fight, card_id = Fight(draft), payload["cardInstanceId"]
    card = draft.card(card_id)
    definition = card.definition
    fight.combat["hand"].remove(card_id)
    draft.state["stats"]["cardsPlayed"] += 1
    draft.emit(
        "CardPlayed",
        cardInstanceId=card_id,
        cardId=definition["cardId"],
        artId=shown(definition, definition["cardId"])["artId"],
        cardType=definition["cardType"],
        targetId=payload.get("targetId"),
    )
    fight.play(card, payload.get("targetId"))
    fight.put_away(card_id, exhausts="Exhaust" in card.tags or definition["cardType"] == "Power")
    fight.settle()


def end_turn(draft: Draft, payload: Json) -> None:
    fight = Fight(draft)
    for part in (fight.end_hero_turn, fight.play_enemy_turn, fight.start_hero_turn):
        if not fight.is_over:
            part()
    fight.settle()
