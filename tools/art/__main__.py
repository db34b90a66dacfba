"""`python -m tools.art` rebuilds the assets and the manual's contact sheets."""

from pathlib import Path

from game.jokenghost.art.sheets import art_folder
from tools.art import build, contact_sheets

build(art_folder())
contact_sheets.write(Path(__file__).parents[2] / "docs" / "images")
