"""Real touches: cancelled, held, and beside a resting finger."""

from playwright.sync_api import expect

from tests.browser.test_host import eventually
from tools.browser import PHONE

EDGE = {"x": 2, "y": 300, "id": 1}


def test_only_a_tap_presses_and_a_resting_finger_blocks_none(play):
    player = play(PHONE._replace(density=1), "jogo=anima")
    session = player.context.new_cdp_session(player.page)
    x, y = player.centre_of("ACOPLAR")
    finger = {"x": x, "y": y, "id": 2}

    def touch(*steps):
        # The events carry their own times, so that a busy machine makes no tap a hold.
        end = player.page.evaluate("(performance.timeOrigin + performance.now()) / 1000")
        for kind, points, age in steps:
            event = {"type": kind, "touchPoints": points, "timestamp": end - age}
            session.send("Input.dispatchTouchEvent", event)
        player.wait_frames(3)
        return eventually(player, "[app.stack.top.state.coupled]")[0]

    assert not touch(("touchStart", [finger], 0), ("touchCancel", [], 0))
    assert not touch(("touchStart", [finger], 0.6), ("touchEnd", [], 0))
    assert touch(
        ("touchStart", [EDGE], 0), ("touchStart", [EDGE, finger], 0), ("touchEnd", [finger], 0)
    )
    expect(player.game.get_by_text("Essência 8")).to_be_attached()
