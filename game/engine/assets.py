"""Where the shipped files are."""

from pathlib import Path


def assets_folder() -> Path:
    """Inside the package when it came from the wheel; beside it in a checkout and on the web."""
    package = Path(__file__).parents[1]
    packed = package / "assets"
    return packed if packed.is_dir() else package.parent / "assets"


def packed_content_file(game: str) -> Path:
    """Only in a page that was built with CONTENT."""
    return assets_folder() / f"{game}-content.zip"


def read_score(name: str) -> bytes:
    return (assets_folder() / "music" / f"{name}.scrim").read_bytes()
