"""Playing the Arena in a page."""

from playwright.sync_api import expect

from tests.jokenghost.arena.scenes.visitor import patiently

WEAPONS = {1: "Estaca:", 2: "Aspirador:", 3: "Cruz:"}
# Reading and pressing are one step, since the next push may change the buttons.
CENTRE_OF = """([start, clicks]) => {
  const button = [...document.querySelectorAll("#mirror button")].find(
    (each) => each.textContent.startsWith(start) && each.ariaDisabled !== "true");
  const box = button?.getBoundingClientRect();
  if (clicks) button?.click();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Hunter:
    """A page that plays as `Visitor` does, by "pointer", "keyboard" or "mirror" alone."""

    def __init__(self, player, hands="pointer"):
        self.player, self.page, self.hands = player, player.page, hands

    @property
    def text(self):
        return self.page.locator("#mirror").text_content()

    @property
    def has_result(self):
        return self.page.get_by_role("button", name="Voltar", exact=True).count() > 0

    def until(self, words):
        expect(self.page.locator("#mirror")).to_contain_text(words)
        return self

    def press(self, *names):
        for name in names:
            self.page.wait_for_function(CENTRE_OF, arg=[name, False])
            # A button that has just come up may ignore a press.
            self.player.skip_ahead()
            self._press(name)
        return self

    def sign_up(self, name):
        self.until("Basta um nome")
        if self.hands == "keyboard":
            self.player.wait_frames(4)
            self.page.keyboard.type(name)
        elif self.hands == "mirror":
            self.player.field("Nome").fill(name)
        else:
            self.player.fill("Nome", name)
        self.page.keyboard.press("Enter")
        return self

    def choose(self, weapon):
        self.player.wait_frames(1)
        if "Feito!" not in self.text and not self._press("Sem carta"):
            self._press(WEAPONS[weapon])

    def _press(self, name):
        if not (centre := self.page.evaluate(CENTRE_OF, [name, self.hands == "mirror"])):
            return False
        self.player.stop_to_look()
        if self.hands == "keyboard":
            for _ in patiently(lambda: f"no focus on {name} in {self.text}"):
                if self.page.evaluate("document.activeElement.textContent").startswith(name):
                    break
                self.player.key("Tab")
            self.page.keyboard.press("Enter")
        elif self.hands == "pointer":
            has_touch = self.player.device.has_touch
            (self.page.touchscreen.tap if has_touch else self.page.mouse.click)(*centre)
        self.player.wait_frames()
        return True
