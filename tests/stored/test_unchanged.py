"""A sample is what a player has on their disk, so no change may edit, add or remove one."""

from hashlib import sha256

import pytest

from tests.stored.files import RELEASES, SAMPLES

# The SHA-256 of each release's list of hashes. A new release adds a line, and no line changes.
PINNED = {
    "91fccc4": "e4ff4f33c6949348234c152ad09e4f9dcd5804df20c4211077a2df843a65b172",
}
_NOT_SAMPLES = ".DS_Store", "Thumbs.db"


def test_each_release_has_its_samples_and_its_pin():
    assert {folder.name for folder in RELEASES} == PINNED.keys()


@pytest.mark.parametrize("release", PINNED)
def test_no_sample_has_changed(release):
    listing = (SAMPLES / f"{release}.sha256").read_bytes()
    assert sha256(listing).hexdigest() == PINNED[release]
    pinned = {name: digest for digest, name in map(str.split, listing.decode().splitlines())}
    found = {
        file.relative_to(SAMPLES / release).as_posix(): sha256(file.read_bytes()).hexdigest()
        for file in (SAMPLES / release).rglob("*")
        if file.is_file() and file.name not in _NOT_SAMPLES
    }
    assert found == pinned
