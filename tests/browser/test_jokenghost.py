"""JokenGhost in Chromium, played through the page as a person would."""

import re

from playwright.sync_api import expect

from tools.browser import PHONE

QUERY = "jogo=jokenghost"
BEATEN_BY = {"Maldição": "Estaca:", "Possessão": "Aspirador:", "Assombração": "Cruz:"}
# A new save has a fresh seed. A fixed one and some upgrades make the stage short, and surely won.
SHARPEN = """
import gc
from game.jokenghost.scenes.campaign.play import CampaignPlay
journey = next(item for item in gc.get_objects() if isinstance(item, CampaignPlay))
journey.campaign = journey.campaign._replace(dice=1, levels={"vida": 3, "cruz": 3, "aspirador": 3})
"""
LISTEN = """(() => {
  window.loudest = 0;
  const create = BaseAudioContext.prototype.createScriptProcessor;
  BaseAudioContext.prototype.createScriptProcessor = function (...values) {
    const node = create.apply(this, values);
    setTimeout(() => node.addEventListener("audioprocess", ({ outputBuffer }) => {
      loudest = Math.max(loudest, ...outputBuffer.getChannelData(0));
    }));
    return node;
  };
})()"""


def press(player, *names):
    for name in names:
        player.button(name).wait_for(state="attached")
        player.press(name)


def status(player):
    return " ".join(player.game.get_by_role("status").all_text_contents())


def battle_on_show(player):
    player.button("Mirar em").first.wait_for(state="attached")
    monsters = player.button("Mirar em").all_text_contents()
    return monsters, player.game.get_by_text("Sua vida").text_content()


def play_turn(player):
    """Answers the target's hint, or tries the first stage's two weaknesses."""
    target = player.game.get_by_role("button", name="Mirar em", pressed=True).text_content()
    hint = re.search(r"(?:Pista|Vai jogar): (\w+)", target)
    player.skip_ahead()
    player.press(BEATEN_BY[hint[1]] if hint else "Cruz:")
    wait_for_turn(player)


def wait_for_turn(player):
    player.game.wait_for_function(
        """() => ![...document.querySelectorAll("#mirror button")].some(
                   (button) => button.textContent === "Diário da batalha")
              || [...document.querySelectorAll("#mirror [role=status]")].some(
                   (line) => /Sua vez|Pista|vai jogar|Luna:|Bento:/.test(line.textContent))"""
    )


def test_a_new_save_wins_a_stage_by_taps_and_a_reload_resumes_its_battle(play):
    player = play(PHONE._replace(density=1), QUERY)
    press(player, "Campanha", "Save 1: Novo jogo", "Pular")
    player.page.evaluate("(code) => { pyodide.runPython(code); }", SHARPEN)
    press(player, "Lutar!", "Pular", "Velocidade", "Velocidade")
    wait_for_turn(player)
    press(player, "Pular aula")
    play_turn(player)
    before = battle_on_show(player)
    assert "Fantasma, vida 47 de 60" in before[0][0]

    player.page.reload()
    player.wait_until_finished()
    press(player, "Campanha", "Save 1: Continuar")
    assert battle_on_show(player) == before

    while player.button("Estaca:").count():
        play_turn(player)
    press(player, "Pular")
    expect(player.game.get_by_role("heading", name="Vitória!")).to_be_attached()


def test_a_save_exported_from_one_browser_imports_into_another(play, tmp_path):
    first = play(query=QUERY)
    press(first, "Campanha", "Save 2: Novo jogo", "Pular", "Lutar!", "Pular", "Pausar")
    with first.page.expect_download() as download:
        first.press("Exportar o save")
    assert download.value.suggested_filename == "jokenghost-2.json"
    download.value.save_as(file := tmp_path / "save.json")

    second = play(query=QUERY)
    press(second, "Campanha")
    with second.page.expect_file_chooser() as chooser:
        second.press("Importar o save 3")
    chooser.value.set_files(file)
    expect(second.button("Save 3: Continuar")).to_contain_text("Em luta: Floresta Maldita")


def test_music_starts_after_a_tap_and_not_before(visitor, page_address):
    player = visitor(PHONE._replace(density=1))
    player.page.add_init_script(LISTEN)
    player.open(f"{page_address}?{QUERY}")
    player.wait_frames(30)
    assert "Tocando" not in status(player) and player.page.evaluate("loudest") == 0
    player.press("Opções")
    expect(player.game.get_by_text("Tocando: ")).to_be_attached()
    player.page.wait_for_function("loudest > 0.01")
