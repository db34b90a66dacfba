from game.cartas.scenes.cards.face import face_of
from tests.cartas.scenes.player import Player


def test_an_item_goes_through_cards_and_a_comparison_to_the_card_that_was_shown():
    player = Player()
    player.press("MODIFIERS", "Olho de Lince")
    (unit,) = player.facts.inventory
    for fit in unit["compatibility"]:
        key = f"card-{fit['cardInstanceId']}"
        if key in player.widgets:
            assert player.widgets[key].why_not == fit["reason"]
    player.press("Golpe")
    before, after = (player.widgets[key].text for key in ("before", "after"))
    assert "crítico" not in before + after
    assert player.widgets["unseen"].text == "Chance de crítico: 0% » 40% (maior)."
    assert player.facts.run["sequence"] == 0
    player.press("Confirmar")
    (unit,) = player.facts.inventory
    assert face_of(player.facts.card(unit["cardInstanceId"])).spoken == after
    player.press("MODIFIERS (0)")
    assert player.button("Olho de Lince").why_not == f"{unit['stateLabel']}: Golpe."


def test_a_card_that_does_not_fit_shows_the_published_reason_and_leads_nowhere():
    player = Player()
    player.press("MODIFIERS", "Olho de Lince")
    while not any(text.startswith("Guarda") for text in player.texts()):
        player.press("Próxima página")
    card = player.button("Guarda")
    assert player.widgets[f"{card.key}-reason"].text == card.why_not
    assert card.why_not in {fit["reason"] for fit in player.facts.inventory[0]["compatibility"]}
    player.press("Guarda")
    assert "confirm" not in player.widgets


def test_the_keyboard_goes_forward_and_back_and_going_back_costs_nothing():
    player = Player()
    titles = []
    for key in ("m", "enter", "enter", "escape", "escape", "enter", "enter"):
        player.keys(key)
        player.settle()
        titles.append(player.widgets["window"].text)
    items, cards, compared = "MODIFIERS", "Olho de Lince: em qual carta?", "Olho de Lince"
    assert titles == [items, cards, compared, cards, items, cards, compared]
    assert player.facts.run["sequence"] == 0
    player.keys("enter")
    player.settle()
    assert player.facts.inventory[0]["state"] == "Bound"
