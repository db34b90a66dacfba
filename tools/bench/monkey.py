"""A monkey tester: seeded random clicks, drags, keys and resizes."""

import re
from random import Random
from typing import Any

from tools.browser import Player

_KEYS = ("Tab", "Shift+Tab", "Enter", "Space", "Escape", "Backspace", "1", "2", "3", "a", "s", "e")
_ARROWS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")
_WORDS = ("Ana", "João 7", "<b>oi</b>", "ação 👻", "0", "K7QX2")
LARGEST = 2560, 1440
_SIZES = ((1280, 720), (844, 390), (390, 844), (1920, 1080), LARGEST, (700, 700), (360, 600))
_TO_THE_HUB = re.compile("« Jogos|Voltar à Clareira")
_OUTWARD = re.compile("Sair|Voltar|Fechar|Menu|Pausa|Pular|Desistir|Render|Cancelar|Sim")
# A randomly typed address would send the page to a host that is not ours.
_ADDRESS = re.compile("servidor|endereço", re.IGNORECASE)
_CONTROLS = """() => [...document.querySelectorAll("#mirror button, #mirror input")].map((node) => {
  const { x, y, width, height } = node.getBoundingClientRect();
  const isOn = node.ariaDisabled !== "true", name = node.ariaLabel ?? node.textContent;
  return { name, isOn, isField: node.tagName === "INPUT", at: [x + width / 2, y + height / 2] };
})"""


class Monkey:
    def __init__(self, player: Player, seed: int) -> None:
        self._page, self._dice = player.page, Random(seed)
        self.inputs = self.resizes = 0
        self._page.on("filechooser", lambda chooser: None)

    def act(self, game: str) -> None:
        """One input. Outside this game it prefers buttons that lead to it, by way of the hub."""
        dice, page = self._dice, self._page
        self.inputs += 1
        controls = page.evaluate(_CONTROLS)
        roll = dice.random()
        if any(c["isField"] and _ADDRESS.search(c["name"]) for c in controls):
            page.keyboard.press("Escape")
        elif roll < 0.004:
            self.resize(*dice.choice(_SIZES))
        elif roll < 0.04:
            page.mouse.move(*self._anywhere())
            page.mouse.down()
            page.mouse.move(*self._anywhere(), steps=4)
            page.mouse.up()
        elif roll < 0.08:
            page.mouse.click(*self._anywhere())
        elif roll < 0.25 or not controls:
            page.keyboard.press(dice.choice(_KEYS + _ARROWS))
        else:
            control = dice.choice(self._likeliest(controls, game))
            page.mouse.click(*control["at"])
            if control["isField"]:
                page.keyboard.insert_text(dice.choice(_WORDS))
        # The longer pauses outlast the guard against double clicks.
        page.wait_for_timeout(dice.choice((20, 60, 150, 550)))

    def resize(self, width: int, height: int) -> None:
        self.resizes += 1
        self._page.set_viewport_size({"width": width, "height": height})

    def _likeliest(self, controls: list[dict[str, Any]], game: str) -> list[dict[str, Any]]:
        enabled = [c for c in controls if c["isOn"]] if self._dice.random() < 0.9 else []
        if self._page.title() == game:
            return [c for c in enabled if not _TO_THE_HUB.search(c["name"])] or controls
        for pattern in (re.compile(f"^{game}:"), _TO_THE_HUB, _OUTWARD):
            if found := [c for c in enabled if pattern.search(c["name"])]:
                return found
        return controls

    def _anywhere(self) -> tuple[float, float]:
        size = self._page.viewport_size
        assert size is not None
        return self._dice.uniform(0, size["width"]), self._dice.uniform(0, size["height"])
