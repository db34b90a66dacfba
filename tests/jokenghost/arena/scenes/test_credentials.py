"""No credential is lost, no dead code is shown, and shared storage holds nothing dangerous."""

import asyncio
import re

import pytest
from sqlalchemy import select

from game.engine.core.canonical_json import digest
from game.engine.core.records import seal
from game.engine.host.headless import MemoryStorage
from game.server.arena.accounts.tables import players
from game.server.tokens import hash_token
from tests.jokenghost.arena.scenes.visitor import Visitor, patiently
from tools.arena.client import Client, RefusalError

CODE = re.compile(r"\b[0-9A-Z]{4}(?:-[0-9A-Z]{4}){3}\b")
TOKEN = re.compile(r"(?<![\w-])[\w-]{43}(?![\w-])")
OTHER_CODE = "K7QX-2MHD-9RTW-4BCF"


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def visit():
    """Opens the Arena, as after a reload: whoever had that storage hangs up first."""
    visitors = []

    def make(server, storage=None):
        for visitor in visitors:
            if visitor.host.storage is storage:
                visitor.scene.client.connection.close()
        visitors.append(Visitor(server.url, storage=storage))
        visitors[-1].press("Arena")
        return visitors[-1]

    yield make
    for visitor in visitors:
        if client := getattr(visitor.scene, "client", None):
            client.connection.close()


def storage_that(is_shared=False, is_durable=False):
    storage = MemoryStorage()
    storage.is_shared, storage.is_durable = is_shared, is_durable
    return storage


def stored(storage):
    return "\n".join(storage.texts.values())


def shown_code(visitor):
    return CODE.search(visitor.text)[0]


def sign_up(visitor, name):
    """Returns the recovery code."""
    visitor.until("Basta um nome").write(name)
    code = shown_code(visitor.until("Código de recuperação: "))
    visitor.press("copy", "done")
    visitor.until(f"Perfil: {name}")
    return code


def recover(visitor, code):
    visitor.until("Já tenho perfil").press("switch")
    visitor.write(code)
    return visitor.until("ranqueada")


def ask(server, token, request, **arguments):
    """As another program would. Returns the result, or the refusal's code."""

    async def story():
        client = Client(server.url, token=token)
        try:
            return await (await client.open()).account(request, **arguments)
        except RefusalError as refusal:
            return refusal.code
        finally:
            await client.close()

    return asyncio.run(story())


def store_as_released(storage, address, **fields):
    body = {"token": None, "recovery_code": None, "match": None, "daily": None, "claim": None}
    text = seal("clareira/jokenghost/arena", 1, {**body, "muted": [], "hidden": [], **fields})
    key = f"jokenghost.arena.{digest(address)}"
    storage.texts |= {key: text, f"{key}.backup": text}
    return key


def assert_harmless(server, storage, name):
    assert not CODE.search(stored(storage))
    (token,) = set(TOKEN.findall(stored(storage)))
    assert ask(server, token, "new_recovery_code") == "code_needed"
    assert ask(server, token, "delete", name=name) == "code_needed"


def open_account(visitor):
    visitor.press("profile", "tab_account")
    for _ in patiently():
        visitor.breathe()
        if not visitor.buttons["renew"].why_not:
            break
    return visitor.until("renew")


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_profile_made_on_an_empty_database_costs_neither_profile(
    serve, visit, tmp_path, is_shared
):
    def restart(name):
        server.stop()
        return serve(f"sqlite:///{tmp_path / name}", port=server.port)

    server, storage = (
        serve(f"sqlite:///{tmp_path / 'right'}"),
        storage_that(is_shared, not is_shared),
    )
    sign_up(visit(server, storage), "Ana")
    server = restart("empty")
    ana = visit(server, storage).until("Já tenho perfil")
    ana.write("Nova")
    ana.until("Código de recuperação: ").press("copy", "done")
    ana.until("Perfil: Nova")
    server = restart("right")
    assert "Perfil: Ana" in visit(server, storage).until("Online: ").text
    server = restart("empty")
    assert "Perfil: Nova" in visit(server, storage).until("Online: ").text


def test_a_saved_profile_is_entered_by_its_code_when_its_token_is_unknown(server, visit):
    code = ask(server, None, "create", name="Ana")["recovery_code"]
    store_as_released(
        storage := storage_that(is_durable=True), server.url, token="x", recovery_code=code
    )
    player = visit(server, storage).until("não reconhece")
    player.write("Bia")
    player.until("Perfil criado").press("done")
    open_account(player).press("saved")
    player.until("use0").press("use0")
    open_account(player.until("Perfil: Ana")).press("saved")
    player.until("Entrar: Bia").press("use0")
    player.until("Perfil: Bia")


def test_a_record_cut_short_in_both_copies_still_signs_in(server, visit):
    made = ask(server, None, "create", name="Ana")
    storage = storage_that(is_durable=True)
    key = store_as_released(
        storage, server.url, token=made["token"], recovery_code=made["recovery_code"]
    )
    storage.texts = {name: text[:-1] for name, text in storage.texts.items()}
    cut = storage.texts[key]
    ana = visit(server, storage).until("Perfil: Ana")
    open_account(ana)
    assert shown_code(ana) == made["recovery_code"] and cut in storage.texts.values()


@pytest.mark.parametrize("text", ["", "{cut", "[]"])
def test_a_damaged_record_says_so_until_someone_signs_in(server, visit, text):
    key = store_as_released(storage := storage_that(is_durable=True), server.url)
    storage.texts = {key: text, f"{key}.backup": "\0"}
    code = ask(server, None, "create", name="Ana")["recovery_code"]
    ana = visit(server, storage).until("danificado")
    ana.press("switch")
    ana.write("Ana")
    ana.until("Já existe")
    ana = visit(server, storage).until("danificado")
    ana.write(code)
    ana.until("Perfil: Ana")
    assert {text, "\0"} <= set(storage.texts.values())


def test_a_record_of_a_later_release_is_named_and_left_alone(server, visit):
    key = store_as_released(storage := storage_that(is_durable=True), server.url)
    storage.texts[key] = newer = seal("clareira/jokenghost/arena", 99, {})
    visit(server, storage).until("versão mais nova")
    assert storage.texts[key] == newer


def test_a_new_code_signs_the_other_device_out_and_sair_revokes_the_token(server, visit):
    first = visit(server)
    old = sign_up(first, "Ana")
    second = recover(visit(server), old)
    open_account(second).press("renew", "answer1")
    new = shown_code(second.until("Código trocado"))
    first = visit(server, first.host.storage).until("não reconhece")
    assert old not in first.text and new != old

    (token,) = set(TOKEN.findall(stored(second.host.storage)))
    second.press("sign_out")
    assert shown_code(second) == new
    second.press("answer1")
    second.until("Basta um nome")
    assert ask(server, token, "profile") == "bad_token"
    assert token not in stored(second.host.storage) and new not in stored(second.host.storage)


def test_a_dead_code_beside_a_good_token_is_never_shown(server, visit):
    made, storage = ask(server, None, "create", name="Ana"), storage_that(is_durable=True)
    store_as_released(storage, server.url, token=made["token"], recovery_code=OTHER_CODE)
    ana = visit(server, storage).until("Perfil: Ana")
    open_account(ana)
    assert not CODE.search(ana.text)
    ana.press("sign_out")
    assert not CODE.search(ana.text) and "não está neste aparelho" in ana.text


def test_a_new_code_outlives_its_lost_reply_and_a_reload(server, visit):
    ana = visit(server)
    old = sign_up(ana, "Ana")
    open_account(ana).press("renew")
    ana.scene.client.connection._socket.receive = list
    ana.press("answer1")
    for _ in patiently():
        with server.services.database.reading() as connection:
            if connection.scalar(select(players.c.recovery_hash)) != hash_token(old):
                break
    assert not CODE.search(ana.text)
    ana = visit(server, ana.host.storage).until("Perfil: Ana")
    open_account(ana)
    assert ask(server, None, "recover", code=shown_code(ana))["profile"]["name"] == "Ana"
    assert "saved" not in ana.buttons


def test_where_storage_may_be_erased_the_code_comes_back_until_it_is_confirmed(server, visit):
    ana = visit(server, storage := storage_that())
    ana.until("Basta um nome").write("Ana")
    code = shown_code(ana.until("Perfil criado"))
    ana.type("escape")
    ana = visit(server, storage).until("pode apagar")
    assert shown_code(ana) == code
    ana.press("done")
    assert visit(server, storage).until("Perfil: Ana").scene.dialog is None


def test_shared_storage_never_sees_a_code_and_the_player_holds_it_first(server, visit):
    storage, written = storage_that(is_shared=True), []
    write = storage.write
    storage.write = lambda key, text: written.append(text) or write(key, text)
    ana = visit(server, storage)
    ana.until("Basta um nome").write("Ana")
    code = shown_code(ana.until("Guarde o seu código"))
    ana.type("escape")
    assert ask(server, None, "recover", code=code) == "bad_code"
    ana.press("enter", "done")
    ana.write(OTHER_CODE)
    assert "não é o código" in ana.text and code not in ana.text
    ana.type("select_all")
    ana.write(code.lower())
    ana.until("Perfil: Ana")

    ana = visit(server, storage).until("Perfil: Ana")
    open_account(ana).press("renew", "answer1")
    ana.write(code)
    new = shown_code(ana.until("Este será"))
    assert ask(server, None, "recover", code=new) == "bad_code"
    ana.press("save", "done")
    ana.until("Código trocado")
    assert new in ana.host.offered["jokenghost-arena-codigo.txt"].decode()
    assert_harmless(server, storage, "Ana")

    ana = visit(server, storage).until("Perfil: Ana")
    open_account(ana).press("delete")
    ana.write("Ana")
    ana.until("Seu código").write(new)
    ana.until("Basta um nome")
    assert ask(server, None, "recover", code=new) == "bad_code"
    assert not CODE.search("\n".join(written))


def test_what_the_released_game_left_in_shared_storage_is_handed_over_and_removed(server, visit):
    made, storage = ask(server, None, "create", name="Ana"), storage_that(is_shared=True)
    code, elsewhere, set_aside = made["recovery_code"], "AAAA-2222-3333-4444", "BBBB-2222-3333-4444"
    key = store_as_released(
        storage, server.url, token=made["token"], recovery_code=code, claim=OTHER_CODE
    )
    store_as_released(storage, "https://old.example", token="t" * 43, recovery_code=elsewhere)
    storage.texts[f"{key}.unreadable1"] = f'"recovery_code":"{set_aside}","token":"{"u" * 43}'
    visit(server, storage).until("Guarde o seu código").type("escape")
    assert code in stored(storage)

    ana, shown = visit(server, storage), []
    for _ in range(4):
        shown.append(shown_code(ana.until("Código de recuperação: ")))
        assert shown[-1] in stored(storage)
        ana.press("copy", "done")
    assert set(shown) == {code, OTHER_CODE, elsewhere, set_aside}
    assert ana.until("Perfil: Ana").scene.dialog is None
    assert_harmless(server, storage, "Ana")


def test_a_released_token_with_a_dead_code_gets_a_new_one_before_it_is_limited(server, visit):
    made, storage = ask(server, None, "create", name="Ana"), storage_that(is_shared=True)
    store_as_released(storage, server.url, token=made["token"], recovery_code=OTHER_CODE)
    ana = visit(server, storage).until("não tem o seu código")
    ana.press("answer1", "answer1")
    new = shown_code(ana)
    ana.press("copy", "done")
    for _ in patiently():
        ana.breathe()
        if OTHER_CODE not in stored(storage):
            break
    assert_harmless(server, storage, "Ana")
    assert ask(server, None, "recover", code=new)["profile"]["name"] == "Ana"


@pytest.mark.parametrize(
    "edits", [("atelier", "board"), ("deck", "escudo")], ids=["drawing", "deck"]
)
def test_unsaved_work_is_asked_about_on_every_way_out_and_outlives_its_screen(server, visit, edits):
    ana = visit(server)
    code = sign_up(ana, "Ana")
    assert not ana.host.warns_before_leaving
    ana.press(*edits)
    editor = ana.scene.dialog
    assert ana.host.warns_before_leaving
    for leave in (
        lambda: ana.type("escape"),
        ana.scene.back_action,
        lambda: ana.scene.confirm_quit(list),
    ):
        leave()
        ana.until("Sair sem salvar?").type("escape")
        assert ana.scene.dialog is editor

    recover(visit(server), code)
    ana.until("outra aba").type("escape")
    ana.until("Sair sem salvar?").press("answer0", "retry")
    assert ana.until("save").scene.dialog is editor
    ana.press("close", "answer1")
    assert ana.scene.dialog is None and not ana.host.warns_before_leaving
