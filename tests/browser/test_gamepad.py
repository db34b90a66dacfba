from playwright.sync_api import expect

A, B, CROSS_RIGHT = 0, 1, 15
# Chromium can't be given a device, so the page is given what it would report of one.
PLUG_IN = """() => {
  window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
  navigator.getGamepads = () => [null, pad];
  dispatchEvent(new Event("gamepadconnected"));
}"""


def push(player, part, value, rest):
    # What is held repeats, and two frames may take long.
    with player.clock_stopped("game.engine.host.browser.host"):
        player.page.evaluate(f"pad.{part} = {value}")
        player.wait_frames()
        player.page.evaluate(f"pad.{part} = {rest}")


def press(player, button):
    push(player, f"buttons[{button}].pressed", "true", "false")


def test_a_gamepad_moves_the_focus_presses_and_closes(play):
    player = play()
    player.page.evaluate(PLUG_IN)
    press(player, CROSS_RIGHT)
    expect(player.button("JokenGhost")).to_be_focused()
    press(player, A)
    expect(player.button("Campanha")).to_be_focused()
    push(player, "axes[1]", 0.9, 0.05)
    expect(player.button("Campanha")).not_to_be_focused()
    push(player, "axes[1]", -0.9, 0.05)
    press(player, A)
    expect(player.game.get_by_role("dialog")).to_be_attached()
    press(player, B)
    expect(player.game.get_by_role("dialog")).to_have_count(0)
