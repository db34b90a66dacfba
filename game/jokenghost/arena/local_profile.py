"""The hunter, deck and drawing kept on this device, for when there is no server or no profile.

It copies the profile that is signed in. Changes made with no profile are sent at the next sign-in.
"""

from typing import NamedTuple

from game.engine.core.canonical_json import digest
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema_builders import integer, one_of, optional, record, sequence, string
from game.engine.storage.save_store import SaveStore
from game.engine.text import tr
from game.engine.ui.autosave import Autosaver
from game.jokenghost.arena.rules import account_requests
from game.jokenghost.arena.rules.account_requests import ProfileReply
from game.jokenghost.arena.rules.cosmetics import DRAWING_CELLS, EMOTES, PAINT_COUNT
from game.jokenghost.arena.rules.decks import LENT, completed
from game.jokenghost.arena.rules.hunters import FIRST_HUNTER, HUNTERS
from game.jokenghost.arena.rules.profile_types import LoadoutKind, Profile
from game.jokenghost.arena.rules.requests import Request
from game.jokenghost.saves.notices import NOTICES, Notice
from game.jokenghost.saves.record_reading import open_or_restore, read_sealed
from game.jokenghost.scenes.shell import JokenGhostShell

KEY = "jokenghost.local_profile"
_FORMAT = RecordFormat("clareira/jokenghost/local_profile")
_PARTS = "hunter", "deck", "drawing"


class LocalRecord(NamedTuple):
    """`unsent` names the parts changed here. `base` is a digest of the drawing last copied."""

    hunter: str = FIRST_HUNTER.id
    deck: tuple[str, ...] = completed((), LENT)
    drawing: tuple[int, ...] | None = None
    base: str | None = None
    unsent: tuple[str, ...] = ()


_RECORD = record(
    LocalRecord,
    hunter=string(64),
    deck=sequence(string(64), 0, 64),
    drawing=optional(sequence(integer(0, PAINT_COUNT - 1), DRAWING_CELLS, DRAWING_CELLS)),
    base=optional(string(64)),
    unsent=sequence(one_of(*_PARTS), 0, len(_PARTS)),
)


class ProfileEdit(NamedTuple):
    """A new drawing, or else a new hunter or deck for a `loadout`. None leaves a part as it is."""

    hunter: str | None = None
    deck: tuple[str, ...] | None = None
    drawing: tuple[int, ...] | None = None
    loadout: LoadoutKind = "lent"

    @property
    def parts(self) -> list[str]:
        return [part for part in _PARTS if getattr(self, part) is not None]

    def request(self) -> Request[ProfileReply]:
        if self.drawing is not None:
            return account_requests.AVATAR({"drawing": list(self.drawing)})
        fields: account_requests.LoadoutFields = {"kind": self.loadout}
        if self.hunter is not None:
            fields["hunter"] = self.hunter
        if self.deck is not None:
            fields["deck"] = list(self.deck)
        return account_requests.LOADOUT(fields)


class LocalProfile:
    record: LocalRecord

    def __init__(self, shell: JokenGhostShell) -> None:
        self._shell = shell
        self._store = SaveStore[LocalRecord, Notice](
            shell.host.storage,
            KEY,
            lambda value: _FORMAT.seal(_RECORD.dump(value)),
            lambda text: read_sealed(text, _FORMAT, _RECORD),
            NOTICES,
        )
        self._autosaver = Autosaver(shell, self._write, self._read)
        self._is_stored = True
        self._read()

    @property
    def profile(self) -> Profile:
        """A new player's profile, with this device's hunter, deck and drawing."""
        hunter = self.record.hunter if self.record.hunter in HUNTERS else FIRST_HUNTER.id
        drawing = None if self.record.drawing is None else list(self.record.drawing)
        return {
            "player": 0,
            "name": tr("Você"),
            "card": {
                "avatar": drawing or hunter,
                "hunter": hunter,
                "frame": None,
                "trophies": 0,
                "league": "bronze",
            },
            "trophies": 0,
            "best": 0,
            "wins": 0,
            "losses": 0,
            "draws": 0,
            "league": "bronze",
            "ecto": 0,
            "loadouts": {
                "own": {"hunter": FIRST_HUNTER.id, "deck": list(completed((), 0))},
                "lent": {"hunter": hunter, "deck": list(completed(self.record.deck, LENT))},
            },
            "code_mark": "",
            "face": None if drawing else hunter,
            "drawing": drawing,
            "frames": [],
            "emotes": [emote.id for emote in EMOTES.values() if emote.price == 0],
            "missions": {"day": "", "ends": 0, "can_swap": False, "list": []},
            "season": {"id": "", "ends": 0, "league": None, "last": None},
        }

    def edit(self, edit: ProfileEdit) -> None:
        """Keeps the edit, to be sent to the next profile that signs in."""
        self._refresh()
        record = self.record
        self._change(
            record._replace(
                hunter=edit.hunter or record.hunter,
                deck=record.deck if edit.deck is None else edit.deck,
                drawing=edit.drawing or record.drawing,
                unsent=tuple(part for part in _PARTS if part in (*edit.parts, *record.unsent)),
            )
        )

    def unsent_edits(self, profile: Profile) -> list[ProfileEdit]:
        """What to send to that profile. A drawing that would replace another waits for a choice."""
        self._refresh()
        record, unsent = self.record, self.record.unsent
        hunter = record.hunter if "hunter" in unsent else None
        edits = [ProfileEdit(hunter, record.deck if "deck" in unsent else None)]
        if "drawing" in unsent and not self.has_other_drawing_than(profile):
            edits.append(ProfileEdit(drawing=record.drawing))
        return [edit for edit in edits if edit.parts]

    def has_other_drawing_than(self, profile: Profile) -> bool:
        """Whether sending this drawing would replace one that the player never saw here."""
        theirs, record = profile["drawing"], self.record
        if "drawing" not in record.unsent or theirs is None or tuple(theirs) == record.drawing:
            return False
        return _digest(theirs) != record.base

    def settle(self, edit: ProfileEdit, profile: Profile) -> None:
        """Marks the edit's parts as sent or discarded, unless they have changed again since."""
        self._refresh()
        record = self.record
        unsent = (part for part in record.unsent if getattr(edit, part) != getattr(record, part))
        self._change(record._replace(unsent=tuple(unsent)))
        self.follow(profile)

    def follow(self, profile: Profile) -> None:
        """Copies the profile's parts, except those that were changed here and not yet sent."""
        self._refresh()
        record, lent = self.record, profile["loadouts"]["lent"]
        if "hunter" not in record.unsent:
            record = record._replace(hunter=lent["hunter"])
        if "deck" not in record.unsent:
            record = record._replace(deck=tuple(lent["deck"]))
        # Keep the local drawing if the profile has none: it may be the only copy left.
        if (drawing := profile.get("drawing")) and "drawing" not in record.unsent:
            record = record._replace(drawing=tuple(drawing), base=_digest(drawing))
        self._change(record)

    def forget_profile(self, profile: Profile) -> None:
        """Forgets the drawing of a profile that signed out or was deleted."""
        drawing = profile.get("drawing")
        if drawing and tuple(drawing) == self.record.drawing:
            self._change(self.record._replace(drawing=None, base=None))

    def _change(self, changed: LocalRecord) -> None:
        if changed != self.record:
            self.record = changed
            # With nothing unsent the server has it all, so a failure to save needs no warning.
            if changed.unsent:
                self._autosaver.save()
            else:
                self._write(replace=False)

    def _write(self, *, replace: bool) -> Notice | None:
        notice = self._store.save(self.record, replace=replace)
        self._is_stored = notice is None
        return notice

    def _refresh(self) -> None:
        """Takes in what another window stored, unless that would lose a change made here."""
        if self._is_stored:
            self.record, _ = open_or_restore(self._store, self.record)

    def _read(self) -> None:
        self.record, notice = open_or_restore(self._store, LocalRecord())
        self._is_stored = True
        if notice:
            self._shell.say(tr(notice.value))


def _digest(drawing: list[int]) -> str:
    return digest(bytes(drawing).hex())
