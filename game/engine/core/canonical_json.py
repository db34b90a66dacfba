"""One spelling for each JSON value, so that equal values have equal hashes everywhere."""

import json
from hashlib import sha256


def canonical(value: object) -> str:
    """Sorted keys, no spaces, and ASCII only, since pygbag garbles any other string."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def digest(canonical_text: str) -> str:
    """The first 64 bits of SHA-256, in hex. It detects damage, but not tampering."""
    return sha256(canonical_text.encode()).hexdigest()[:16]
