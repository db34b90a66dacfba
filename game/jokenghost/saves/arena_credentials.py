"""The tokens and recovery codes that prove to a server who owns a profile."""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

_TOKEN = re.compile(r"(?<![\w-])[\w-]{43}(?![\w-])", re.ASCII)
# A code that was cut short is still worth handing to its owner.
_CODE = re.compile(r"(?<![\w-])[0-9A-Z]{4}-[0-9A-Z]{4}[-0-9A-Z]{0,10}(?![\w-])", re.ASCII)


class Credential(NamedTuple):
    """A token, a recovery code, or both. `name` and `mark` are the profile's, as last seen.

    `is_limited`: the server lets this token play, but not take over or delete the profile.
    `is_code_held`: the player has confirmed that they keep the code outside this device.
    """

    token: str | None = None
    code: str | None = None
    name: str = ""
    mark: str = ""
    is_limited: bool = False
    is_code_held: bool = False

    @property
    def key(self) -> str | None:
        return self.token or self.code

    def is_for(self, mark: str) -> bool:
        """Whether it belongs to the profile whose code has that mark."""
        return mark in (self.mark or None, self.code and code_mark(self.code))

    def made_safe(self) -> "Credential":
        """The part that is safe in shared storage: no code, and only a limited token."""
        return self._replace(code=None, token=self.token if self.is_limited else None)


def code_mark(code: str) -> str:
    """A recovery code's fingerprint, which the server sends as a profile's `code_mark`."""
    return sha256(code.encode("ascii", "replace")).hexdigest()[:8]


def merged(ours: Iterable[Credential], theirs: Iterable[Credential]) -> tuple[Credential, ...]:
    """Our credentials, followed by any of their tokens and codes that ours lack."""
    result = [credential for credential in ours if credential.key]
    for other in theirs:
        if other.token and all(other.token != known.token for known in result):
            result.append(other)
        elif other.code and all(other.code != known.code for known in result):
            result.append(other._replace(token=None, is_limited=False))
    return tuple(result)


def salvaged(text: str) -> tuple[Credential, ...]:
    """Whatever looks like a token or a code in a record that can't be read."""
    tokens, codes = (list(dict.fromkeys(pattern.findall(text))) for pattern in (_TOKEN, _CODE))
    if len(tokens) == len(codes) == 1:
        return (Credential(tokens[0], codes[0]),)
    return (*map(Credential, tokens), *(Credential(code=code) for code in codes))
