"""JokenGhost's stored keys, as a backup restores them (game/engine/storage/backup_parts.py)."""

from game.engine.storage.backup_parts import Part
from game.jokenghost.content.modes import DAILY, ENDLESS
from game.jokenghost.saves import run_file, snapshot
from game.jokenghost.saves.slots import SLOT_NUMBERS

_MODES = ENDLESS, DAILY

PARTS = (
    *(Part(f"save {n} de JokenGhost", rf"jokenghost\.slot{n}") for n in SLOT_NUMBERS),
    *(Part(f"corrida de {mode.name}", rf"jokenghost\.{mode.id}\.run") for mode in _MODES),
    *(Part(f"recordes de {mode.name}", rf"jokenghost\.{mode.id}\.records") for mode in _MODES),
    Part("opções de JokenGhost", r"jokenghost\.options"),
    Part("lugar na Arena", r"jokenghost\.arena\.seated", is_transient=True),
    Part(
        "perfil da Arena",
        r"jokenghost\.arena\..+",
        is_transient=True,
    ),
)
EXPORTS = {
    snapshot.KIND: "É um save de JokenGhost: use Importar, em Campanha.",
    run_file.KIND: f"É uma corrida de JokenGhost: use Importar, em {ENDLESS.name} ou {DAILY.name}.",
}
