"""A player of walkthroughs in the page, on localStorage and through the HTML mirror."""

from pathlib import Path

_SET_DATE = """(seconds) => {
  const now = (window.realNow ??= Date.now), shift = 1000 * seconds - now();
  Date.now = () => now() + shift;
}"""
_TEXTS = """(selector) => [...document.querySelectorAll("#mirror " + selector)].map(
  (each) => each.getAttribute("aria-label") ?? (each.tagName === "DIV" ? "" : each.textContent))"""
_BUTTONS = "button[aria-disabled=false]"
_PRESS = f"(index) => document.querySelectorAll('#mirror {_BUTTONS}')[index].click()"
# The game asks for its file inside the press, before a step says which one to bring.
_BRING = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


class Page:
    """Has the methods of `Desktop`."""

    # In waits, and only so that a fault fails a test instead of hanging it.
    patience = 600

    def __init__(self, player):
        self._player, self._page = player, player.page
        self._downloads = []
        self._page.on("download", lambda download: self._downloads.append(download))
        self._page.on("filechooser", lambda _: None)

    def start(self, game, texts, seconds):
        self._page.evaluate(_SET_DATE, seconds)
        self._player.restart(f"jogo={game}", texts)
        return self

    def wait(self):
        self._player.skip_ahead()

    def look(self):
        self.wait()

    def texts(self):
        return self._page.evaluate(_TEXTS, "*")

    def chosen(self):
        return self._page.evaluate(_TEXTS, "[aria-pressed=true]")

    def buttons(self):
        return self._page.evaluate(_TEXTS, _BUTTONS)

    def press(self, index):
        self._page.evaluate(_PRESS, index)
        self.wait()

    def bring(self, path):
        self._page.evaluate(_BRING, [path.name, list(path.read_bytes())])

    def exported(self):
        return Path(self._downloads.pop().path()).read_bytes() if self._downloads else None
