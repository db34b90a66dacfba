"""Treino in the static page: a new player on a phone, with no server and then no network."""

from tests.browser.hunter import Hunter
from tests.browser.test_installable import wait_until_kept
from tests.jokenghost.arena.scenes.visitor import patiently
from tools.browser import PHONE

# Waits pass quickly, and matches have a fixed seed. The time to choose is the same as ever.
HURRY = """pyodide.runPython(`
training = __import__("game.web").web.app.stack.top.client.training
import random, sys
sys.modules[type(training).__module__].SystemRandom = lambda: random.Random(1)
training.pace = 30
if training.match: training.match.pace = 30
`)"""
# The next button for a player who does as the teacher says, and otherwise takes the first choice.
NEXT = """(wrong) => {
  const names = [...document.querySelectorAll("#mirror button")]
    .filter((each) => each.ariaDisabled !== "true" && each.ariaPressed !== "true")
    .map((each) => each.textContent);
  const wanted = [/^(De novo|Duelar)/, /é a sua vez/, /^Carta/, /^Sem carta/, /^\\S+: vence/];
  const found = wanted.map((pattern) => names.filter((name) => pattern.test(name)));
  const choices = found.find((each) => each.length);
  return choices?.[wrong % choices.length];
}"""
MODES = {
    "Primeiro duelo": "Contra: Bot Zé",
    "Duelo:": "Contra: Bot ",
    "2x2": "Contra: Bot ",
    "Chefe": "Rodadas ganhas: ",
    "Torneio": "Chegou até: ",
    "Dois jogadores": "Rodadas: ",
}


def play(hunter, until=bool):
    """Taps until the result. A weapon that the teacher turns down is followed by another."""
    last, wrong = None, 0
    for tap in range(1000):
        for _ in patiently(lambda: hunter.text):
            if name := hunter.page.evaluate(NEXT, wrong):
                break
            hunter.player.skip_ahead(0.25)
        if name.startswith(("De novo", "Duelar")) or until():
            return
        hunter._press(name)
        # Two people choose in turn, and must not draw for ever.
        wrong += ": vence" in name and (name == last or tap % 2)
        last = name


def test_a_new_player_offline_finishes_each_mode_and_a_reload_resumes_one(visitor, page_address):
    player = visitor(PHONE._replace(density=1), has_worker=True).open(
        f"{page_address}?jogo=jokenghost"
    )
    wait_until_kept(player)
    player.context.set_offline(True)
    ana = (
        Hunter(player)
        .press("Arena")
        .until("Sem servidor")
        .press("Treino", "Nível dos bots: Mestre")
    )
    for mode, result in MODES.items():
        ana.until("Nível dos bots").page.evaluate(HURRY)
        ana.press(mode)
        if mode == "Dois jogadores":
            ana.press("Sombra")
        if mode == "Duelo:":
            play(ana, until=lambda: "Rodada 2:" in ana.text)
            player.page.reload()
            ana.until("Relógio parado").until("Rodada 2:").page.evaluate(HURRY)
        play(ana)
        assert result in ana.text and "não vale troféus" in ana.text
        ana.press("Voltar")
