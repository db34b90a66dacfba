"""The browser's Back, and the address."""

from playwright.sync_api import expect

from tools.web.server import serving

# A browser skips the entries of a page that pushes one with no gesture since the last Back.
WATCH_PUSHES = """(() => {
  let hasGesture = false;
  window.unaskedPushes = 0;
  addEventListener("mousedown", () => { hasGesture = true; }, true);
  addEventListener("popstate", () => { hasGesture = false; }, true);
  const push = history.pushState.bind(history);
  history.pushState = (...values) => {
    unaskedPushes += !hasGesture;
    push(...values);
  };
})()"""


def back_to(player, button):
    player.game.wait_for_function("history.state?.clareira === 'inner'")
    player.page.evaluate("history.back()")
    expect(player.button(button)).to_be_attached()
    player.wait_frames()


def test_back_goes_up_a_step_at_a_time_and_a_reload_stays_in_the_game(visitor, page_address):
    player = visitor()
    player.page.add_init_script(WATCH_PUSHES)
    player.open(f"{page_address}?essencia=9").press("JokenGhost")
    expect(player.page).to_have_url(f"{page_address}?essencia=9&jogo=jokenghost")
    player.page.reload()
    player.wait_until_finished().press("Opções")
    player.press("Servidor da Arena")
    for button in ("Servidor da Arena", "Campanha", "Ânima do Cristal"):
        back_to(player, button)
    expect(player.page).to_have_url(f"{page_address}?essencia=9")
    assert player.page.evaluate("unaskedPushes") == 0

    player.press("Ânima do Cristal")
    player.press("« Jogos")
    expect(player.button("Cartas")).to_be_attached()
    player.page.evaluate("history.back()")
    expect(player.page).to_have_url("about:blank")


def test_in_a_frame_back_closes_a_window_and_a_reload_stays_in_the_game(
    visitor, page_address, tmp_path
):
    frame = f'<iframe src="{page_address}" width=960 height=600></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    player = visitor()
    with serving(tmp_path) as other_origin:
        player.page.goto(other_origin)
        player.game = player.page.frames[1]
        player.wait_until_finished().press("JokenGhost")
        player.press("Opções")
        back_to(player, "Campanha")
        player.game.wait_for_function("history.state.clareira === 'inner'")
        player.page.goto(f"{other_origin}?again")
        player.game = player.page.frames[1]
        expect(player.wait_until_finished().button("Campanha")).to_be_attached()
