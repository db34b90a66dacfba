"""axe-core on the HTML mirror of each kind of screen."""

import pytest

from tools.axe import axe_script

ROUTES = {
    "anima": ("Ânima do Cristal", "ACOPLAR", "Sigilo 1"),
    "jokenghost": ("JokenGhost", "Opções", "Fechar", "Noite Sem Fim", "Começar", "Pausar"),
    "cartas": (
        *("Cartas", "Opções", "Fechar", "Nova jornada", "MODIFIERS", "Olho de Lince", "Golpe"),
        *("Confirmar", "Combate", "Entendi", "custo", "Inspecionar", "Fechar", "Menu"),
    ),
}
# The twins' lettering is transparent: the canvas under them shows the text.
CHECK = """async () => {
  const { violations } = await axe.run({ rules: { "color-contrast": { enabled: false } } });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}"""


@pytest.mark.parametrize("game", ROUTES)
def test_axe_finds_no_fault_along_the_way(require, play, game):
    require(axe_script().exists(), "needs axe-core, which `make setup` fetches")
    player = play()
    player.page.add_script_tag(path=axe_script())
    faults = {"hub": player.page.evaluate(CHECK)}
    for name in ROUTES[game]:
        player.button(name).first.wait_for(state="attached")
        player.page.wait_for_timeout(550)
        player.press(name)
        player.wait_frames(10)
        faults[name] = player.page.evaluate(CHECK)
    assert {name: found for name, found in faults.items() if found} == {}
    # A nameless button is found, so the silence above means something.
    player.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [fault.split(":")[0] for fault in player.page.evaluate(CHECK)] == ["button-name"]
