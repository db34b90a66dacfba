"""A limited player is told so and the game retries; and a player can report another."""

from game.engine.host.network import Closed, Opened
from tests.jokenghost.arena.scenes.stand_in import Bout, Puppet


def limit(puppet, kind, wait_ms):
    request = puppet.socket.asked(kind)[-1]
    puppet.socket.answer(request, code="too_fast", message="Espere.", retry_after=wait_ms)
    puppet.wait(0.6, frames=3)
    return request


def test_a_full_server_is_named_as_such_and_tried_until_there_is_room():
    puppet = Puppet()
    puppet.welcome = [Closed(1013)]
    assert "Servidor lotado" in puppet.enter().text
    puppet.welcome = [Opened()]
    puppet.wait(4, frames=16)
    assert "ranqueada" in puppet.buttons


def test_a_limited_sign_up_is_explained_and_goes_again_by_itself():
    puppet = Puppet(token=None).enter()
    puppet.write("Ana")
    request = limit(puppet, "create", 5_000)
    assert "Tento de novo em" in puppet.text
    puppet.wait(4, frames=4)
    assert puppet.socket.asked("create") == [request]
    puppet.wait(2, frames=4)
    assert puppet.socket.asked("create") == [request, request]
    limit(puppet, "create", 600_000)
    assert "Espere." in puppet.text


def test_a_delayed_queue_is_dropped_when_the_player_chooses_another():
    puppet = Puppet().enter()
    puppet.press("ranqueada")
    limit(puppet, "queue", 5_000)
    puppet.press("casual")
    puppet.wait(8, frames=8)
    assert [each["mode"] for each in puppet.socket.asked("queue")] == ["ranqueada", "casual"]


def test_a_rivals_name_or_drawing_is_reported_from_the_match_menu():
    puppet = Puppet().enter()
    Bout(puppet, "duplas", 4).reach("cards")
    puppet.press("menu", "report1")
    assert "name" in puppet.buttons and "drawing" not in puppet.buttons
    puppet.type("escape")
    puppet.press("report2", "drawing")
    (report,) = puppet.socket.asked("report")
    assert report["args"] == {"player": 3, "subject": "drawing"}
    puppet.socket.answer(report, result={})
    puppet.wait(0.6, frames=4)
    assert "Denúncia enviada" in puppet.text
