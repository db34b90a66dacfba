"""The steps by which a player confirms, proves or replaces their recovery code."""

from collections.abc import Callable
from functools import partial

from game.engine.text import msg, tr
from game.engine.ui.choices import Action, Choice
from game.engine.ui.dialog import Question
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.connection import Refusal
from game.jokenghost.arena.dialogs.code_dialogs import ABOUT, KEEP_YOUR_CODE, CodeNotice, CodePrompt
from game.jokenghost.arena.rules import account_requests
from game.jokenghost.arena.rules.account_requests import OwnerProof
from game.jokenghost.saves.arena_credentials import Credential
from game.jokenghost.saves.arena_device import DeviceStore

_OLD = msg(
    "Esta página guardava o código de {name}. Com ele, você volta a esse perfil em Já tenho perfil."
)
_MISSING = msg(
    "Este aparelho não tem o seu código de recuperação atual. Sem ele, o perfil pode se perder."
)


def ask_for_code(client: Client, then: Action = lambda: None) -> None:
    def typed(code: str) -> None:
        client.login.learn(code)
        then()

    about = tr("Digite o código de recuperação do seu perfil.")
    client.shell.open(CodePrompt(client, about, client.login.mark, typed))


def as_owner(client: Client, then: Callable[[OwnerProof], None]) -> None:
    """Calls `then` with the arguments that prove ownership: the code, if the token is limited."""
    login = client.login
    if not login.is_limited:
        then({})
    elif login.code:
        then({"code": login.code})
    else:
        ask_for_code(client, lambda: then({"code": login.code}))


def show_unconfirmed_codes(client: Client) -> None:
    """Opens a dialog with the next code that the player should write down, if there is one."""
    login = client.login
    confirmed = partial(_confirm_held, client)
    if not login.must_confirm_code:
        _show_exposed_codes(client)
    elif code := login.code:
        title = tr("Perfil criado") if login.is_new else tr(KEEP_YOUR_CODE)
        client.shell.open(CodeNotice(client, code, confirmed, title))
    else:
        choices = (
            Choice(tr("Digitar código"), partial(ask_for_code, client, confirmed)),
            Choice(tr("Novo código"), partial(renew_code, client)),
        )
        client.shell.open(Question(tr(KEEP_YOUR_CODE), tr(_MISSING), choices))


def renew_code(client: Client) -> None:
    login = client.login

    def draw(proof: OwnerProof) -> None:
        code = login.draw_next_code()
        if login.storage.is_shared:
            about = tr("Este será o seu código quando você confirmar. {about}", about=ABOUT)
            notice = CodeNotice(client, code, partial(send, proof, code), tr("Novo código"), about)
            client.shell.open(notice)
        else:
            send(proof, code)

    def send(proof: OwnerProof, code: str) -> None:
        def refused(refusal: Refusal) -> None:
            client.is_renewing = False
            login.discard(Credential(code=code))
            client.show_refusal(refusal)

        client.is_renewing = True
        client.request(
            account_requests.NEW_RECOVERY_CODE({**proof, "new_code": code}), renewed, refused
        )

    def renewed(_: object) -> None:
        client.is_renewing = False
        client.shell.say(tr("Código trocado. Os outros aparelhos saíram."))
        (_confirm_held if login.storage.is_shared else show_unconfirmed_codes)(client)

    renew = Choice(tr("Criar outro"), partial(as_owner, client, draw), "danger")
    text = tr("O código atual deixará de funcionar, e os seus outros aparelhos sairão do perfil.")
    client.shell.open(Question(tr("Novo código?"), text, (Choice(tr("Manter")), renew)))


def _confirm_held(client: Client) -> None:
    login = client.login

    def finish(is_limited: bool) -> None:
        login.is_limited = is_limited
        login.confirm_held()
        _show_exposed_codes(client)

    if login.storage.is_shared and not login.is_limited:
        client.request(account_requests.LIMIT_TOKEN({}), lambda _: finish(True))
    else:
        finish(login.is_limited)


def _show_exposed_codes(client: Client) -> None:
    def remove(device: DeviceStore, code: str) -> None:
        notice = device.edit(
            lambda held: held.with_each_credential(lambda c: c.made_safe() if c.code == code else c)
        )
        if notice is None:
            _show_exposed_codes(client)

    if exposed := client.login.next_exposed():
        device, (_, code, name, *_) = exposed
        assert code is not None
        about = tr(_OLD, name=name or tr("um perfil que não está em uso"))
        client.shell.open(
            CodeNotice(client, code, partial(remove, device, code), tr("Outro código"), about)
        )
