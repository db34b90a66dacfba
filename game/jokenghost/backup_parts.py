"""JokenGhost's stored keys, as a backup restores them (game/engine/host/stored_keys.py)."""

from game.engine.host.stored_keys import StoredSave
from game.engine.text import msg, tr
from game.jokenghost.content.modes import DAILY, ENDLESS
from game.jokenghost.saves import campaign_snapshot, run_file
from game.jokenghost.saves.arena_device_record import codes_left_out, merged_record
from game.jokenghost.saves.slots import SLOT_NUMBERS

_MODES = ENDLESS, DAILY


def _codes_to_write_down(record: str) -> list[str]:
    return [
        tr(
            "Esta página não guarda códigos. Entre como {name} com o código {code}.",
            name=name,
            code=code,
        )
        if name
        else tr("Esta página não guarda códigos. Entre na Arena com o código {code}.", code=code)
        for name, code in codes_left_out(record)
    ]


PARTS = (
    *(
        StoredSave(msg("save {n} de JokenGhost", n=n), rf"jokenghost\.slot{n}")
        for n in SLOT_NUMBERS
    ),
    *(
        StoredSave(msg("corrida de {name}", name=mode.name), rf"jokenghost\.{mode.id}\.run")
        for mode in _MODES
    ),
    *(
        StoredSave(msg("recordes de {name}", name=mode.name), rf"jokenghost\.{mode.id}\.records")
        for mode in _MODES
    ),
    StoredSave(msg("opções de JokenGhost"), r"jokenghost\.options"),
    StoredSave(msg("treino da Arena"), r"jokenghost\.training"),
    StoredSave(msg("deck e desenho do Treino"), r"jokenghost\.local_profile"),
    StoredSave(msg("lugar na Arena"), r"jokenghost\.arena\.seated", is_transient=True),
    StoredSave(
        msg("perfil da Arena"),
        r"jokenghost\.arena\..+",
        merge=merged_record,
        is_secret=True,
        left_out=_codes_to_write_down,
    ),
)
EXPORTS = {
    campaign_snapshot.KIND: msg("É um save de JokenGhost: use Importar, em Campanha."),
    run_file.KIND: msg(
        "É uma corrida de JokenGhost: use Importar, em {name} ou {daily}.",
        name=ENDLESS.name,
        daily=DAILY.name,
    ),
}
