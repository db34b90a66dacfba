"""The Conta tab: the recovery code, signing out, and deleting the profile."""

from functools import partial

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Choice
from game.engine.ui.dialog import Question
from game.engine.ui.text_field import Field
from game.jokenghost.arena.client import WAITING, Client
from game.jokenghost.arena.dialogs import code_dialogs, recovery, saved_profiles
from game.jokenghost.arena.dialogs.arena_dialog import ArenaDialog
from game.jokenghost.arena.rules import account_requests
from game.jokenghost.arena.rules.account_requests import OwnerProof
from game.jokenghost.arena.rules.names import LONGEST_NAME
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import height_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import GAP, cells, centred, cut_bottom, cut_top

_NOT_KEPT = msg("Esta página não guarda o código: ele está só com você.")
_UNKNOWN = msg("Este aparelho não tem o código atual. Digite-o, ou crie um novo.")


def add_account(dialog: ArenaDialog, form: PixelForm, area: Rect) -> None:
    grid, client = form.grid, dialog.client
    code, count = client.recovery_code, 5 if client.login.others else 4
    columns = 1 if grid.is_tall else -(-count // 2)
    rows = -(-count // columns)
    places = cells(cut_bottom(area, rows * (grid.touch + GAP)), columns, rows)
    copy, renew, *more, leave, delete = places[:count]
    area = centred(area.w, 110, area)
    form.text("about", cut_top(area, area.h // 2), tr(code_dialogs.ABOUT), align="centre")
    waiting = tr(WAITING) if client.is_renewing or client.is_leaving else None
    absent = waiting or (tr(_NOT_KEPT) if client.login.storage.is_shared else tr(_UNKNOWN))
    code_dialogs.add_code(form, centred(area.w, 36, area), code, absent)
    if code:
        copy_code = partial(code_dialogs.copy_code, client, code)
        form.button("copy", copy, tr("Copiar código"), copy_code, "copy")
    else:
        ask = partial(recovery.ask_for_code, client)
        form.button("type", copy, tr("Digitar código"), ask, why_not=waiting)
    why_not = dialog.why_not or waiting
    form.button(
        "renew", renew, tr("Novo código"), partial(recovery.renew_code, client), why_not=why_not
    )
    for place in more:
        show = partial(client.shell.open, saved_profiles.SavedProfiles(client))
        form.button("saved", place, tr(saved_profiles.TITLE), show)
    sign_out = partial(_sign_out, client)
    form.button("sign_out", leave, tr("Sair deste aparelho"), sign_out, why_not=why_not)
    ask = partial(client.shell.open, DeleteProfileDialog(client))
    form.button("delete", delete, tr("Apagar perfil"), ask, "trash", plates.PERIL)


def _sign_out(client: Client) -> None:
    choices = [
        Choice(tr("Ficar")),
        Choice(tr("Sair"), partial(client.leave_profile, account_requests.SIGN_OUT({})), "danger"),
    ]
    if code := client.recovery_code:
        text = tr("Para voltar, você vai precisar do código de recuperação: {code}", code=code)
    else:
        text = tr(
            "Para voltar, você vai precisar do código de recuperação atual, "
            "que não está neste aparelho. Confira se você o tem antes de sair."
        )
        check = partial(recovery.ask_for_code, client, partial(_sign_out, client))
        choices.insert(1, Choice(tr("Conferir código"), check))
    client.shell.open(Question(tr("Sair do perfil?"), text, choices))


class DeleteProfileDialog(ArenaDialog):
    title = msg("Apagar perfil")

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._name = Field(limit=LONGEST_NAME)
        self.wanted_focus = "name"

    def build(self, form: PixelForm) -> None:
        grid, name = form.grid, self.client.profile["name"]
        text = tr(
            "Troféus, Ecto, compras e desenho somem para sempre, em todos os aparelhos. Para "
            "confirmar, digite o seu nome: {name}",
            name=name,
        )
        width = min(grid.width - 20, 280)
        words = height_of(text, width) + 4
        area = form.frame(self, width, words + 2 * (grid.touch + 2 * GAP), "trash")
        form.text("warning", cut_top(area, words), text)
        is_confirmed = self._name.text.strip().casefold() == name.casefold()
        why_not = self.why_not if is_confirmed else tr("Digite “{name}” para confirmar.", name=name)
        why_not = tr(WAITING) if self.client.is_leaving else why_not
        delete = partial(recovery.as_owner, self.client, self._delete)
        form.field("name", cut_top(area, grid.touch), tr("Seu nome"), self._name, delete, why_not)
        keep, erase = cells(cut_bottom(area, grid.touch), 2)
        form.button("keep", keep, tr("Manter"), self.close)
        form.button("erase", erase, tr("Apagar"), delete, tone=plates.PERIL, why_not=why_not)
        form.first = "name"

    def _delete(self, proof: OwnerProof) -> None:
        name = self.client.profile["name"]
        self.client.leave_profile(account_requests.DELETE({"name": name, **proof}))
