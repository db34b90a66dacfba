"""Reading the samples, and laying them out as the release that wrote them did."""

import json
import lzma
import tarfile
from functools import cache
from hashlib import sha256
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
RELEASES = sorted(folder for folder in SAMPLES.iterdir() if folder.is_dir())


def contents(path):
    data = path.read_bytes()
    return lzma.decompress(data) if path.suffix == ".xz" else data


@cache
def read_json(path):
    return json.loads(contents(path))


def fill_data_folder(folder, texts):
    folder.mkdir(exist_ok=True)
    for key, text in texts.items():
        (folder / f"{key}.json").write_bytes(text.encode())
    return folder


def unpack_package(release, folder):
    with tarfile.open(release / "cartas/package.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder / "mine"


def moved_to(address, texts, old_address):
    """A device keeps its credentials under a hash of the server's address, whose port varies."""
    old, new = (sha256(each.encode()).hexdigest()[:16] for each in (old_address, address))
    assert any(old in key for key in texts)
    return {key.replace(old, new): text for key, text in texts.items()}
