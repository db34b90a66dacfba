"""axe-core on the HTML mirror of each kind of screen. The Arena's are in test_arena.py."""

import pytest

from tests.browser.test_cartas import press
from tools.axe import axe_script
from tools.cartas_saves import between_fights

ROUTES = {
    "anima": ("Ânima do Cristal", "ACOPLAR", "Sigilo 1"),
    "jokenghost": ("JokenGhost", "Opções", "Fechar", "Noite Sem Fim", "Começar", "Pausar"),
    "cartas": (
        *("Cartas", "Heróis", "Voltar", "Opções", "Fechar", "Nova jornada"),
        *("MODIFIERS", "Olho de Lince", "Golpe"),
        *("Confirmar", "Combate", "Entendi", "custo", "Inspecionar", "Fechar", "Menu"),
    ),
}
# The twins' lettering is transparent: the canvas under them shows the text.
CHECK = """async () => {
  const { violations } = await axe.run({ rules: { "color-contrast": { enabled: false } } });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}"""
# The title offers no way into a run that has ended.
RESUME = "pyodide.runPython('from game.web import app; app.stack.top.shell.play()')"


class Audit:
    def __init__(self, require, player):
        require(axe_script().exists(), "needs axe-core, which `make setup` fetches")
        self._player, self._faults = player, {}
        player.page.add_script_tag(path=axe_script())

    def look(self, screen):
        self._player.wait_frames()
        self._faults[screen] = self._player.page.evaluate(CHECK)

    def conclude(self):
        page = self._player.page
        assert {name: found for name, found in self._faults.items() if found} == {}
        # A nameless button is found, so the silence above means something. It lies outside the
        # mirror, whose next update would remove it.
        page.evaluate("document.body.insertAdjacentHTML('beforeend', '<nav><button></nav>')")
        assert [fault.split(":")[0] for fault in page.evaluate(CHECK)] == ["button-name"]
        page.evaluate("document.body.lastElementChild.remove()")


@pytest.mark.parametrize("game", ROUTES)
def test_axe_finds_no_fault_along_the_way(require, play_shared, game):
    player = play_shared()
    audit = Audit(require, player)
    audit.look("hub")
    for name in ROUTES[game]:
        press(player, name)
        player.wait_frames(10)
        audit.look(name)
    audit.conclude()


@pytest.mark.parametrize("phase", ["reward", "shop", "workshop", "rest", "event", "ended"])
def test_axe_finds_no_fault_between_cartas_fights(require, play_shared, phase):
    player = play_shared(query="jogo=cartas").restart("jogo=cartas", between_fights(phase))
    player.game.get_by_role("button", name="Exportar", disabled=False).wait_for(state="attached")
    player.page.evaluate(RESUME)
    audit = Audit(require, player)
    if phase == "ended":
        player.game.get_by_role("dialog").wait_for(state="attached")
        audit.look("what the run unlocked")
        player.key("Escape")
    player.button("Baralho").first.wait_for(state="attached")
    audit.look(phase)
    press(player, "Baralho")
    player.button("Fechar").wait_for(state="attached")
    audit.look("deck")
    audit.conclude()
