"""What a run keeps when the server around it changes."""

import json
import shutil

import pytest

from game.cartas.engine.api import Run
from game.cli import main
from game.engine.assets import assets_folder
from game.server.cartas.tables import runs
from tests.server.cartas.playing import RemoteRun, envelope, stored
from tests.server.served import refusal

ITEMS = "card-modifier-items/items.json"


@pytest.fixture
def package(tmp_path):
    return shutil.copytree(assets_folder() / "cartas", tmp_path / "package")


def test_new_content_changes_no_run_until_it_asks_and_never_an_owned_item(
    serve, database_url, package
):
    run = RemoteRun((old := serve(database_url)).http)
    pair = run.item_and_card()
    before, promised = run.ask("/card-modifier-items"), run.ask(run.preview_path(pair))["after"]
    old.stop()
    items = json.loads((package / ITEMS).read_text("utf-8"))
    items["keen_eye"]["upgradeId"] = items["whetstone"]["upgradeId"]
    (package / ITEMS).write_text(json.dumps(items), "utf-8")

    run.http = serve(database_url, content=package).http
    assert run.ask("/card-modifier-items") == before
    newest, view = RemoteRun(run.http).created["revision"], run.ask()
    assert newest != view["revision"]
    assert run.send(envelope(view, view["adoptRevision"])).json()["revision"] == newest
    run.play("APPLY_CARD_MODIFIER_ITEM", **pair)
    assert run.card(pair["cardInstanceId"])["effects"] == promised["effects"]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"engineVersion":31', '"engineVersion":29', "UNSUPPORTED_ENGINE_VERSION"),
        ('"seed":7', '"seed":8', "DAMAGED_RUN"),
    ],
)
def test_a_run_that_this_release_cannot_play_is_refused_untouched(serve, old, new, code):
    database = (server := serve()).services.database
    command = (run := RemoteRun(server.http)).envelope()
    with database.writing() as connection:
        snapshot = connection.execute(runs.select()).one().snapshot
        connection.execute(runs.update().values(snapshot=snapshot.replace(old, new)))
    before = stored(database)
    assert refusal(run.get(run.path)) == refusal(run.send(command)) == (422, code)
    assert stored(database) == before


def test_over_512_cards_is_an_error_and_never_a_partial_answer(serve):
    run = RemoteRun((server := serve()).http)

    def present(count):
        with server.services.database.writing() as connection:
            state = Run.restore(connection.execute(runs.select()).one().snapshot).candidate()
            state["deck"] = state["deck"][:1] * count
            connection.execute(runs.update().values(snapshot=Run(run.id, state).snapshot()))
        return run.get(f"{run.path}/cards/presentations")

    assert len(present(512).json()["cards"]) == 512
    assert refusal(present(513)) == (422, "TOO_MANY_CARDS")


def test_faulty_content_stops_the_start_and_names_its_file(package, sqlite_url, capsys):
    text = (package / ITEMS).read_text("utf-8")
    (package / ITEMS).write_text(text.replace('"Bind"', '"Glue"', 1), "utf-8")
    assert main(["serve", "--port=0", f"--db={sqlite_url}", f"--content={package}"]) == 1
    assert f"{ITEMS}: viper_fang" in capsys.readouterr().err
