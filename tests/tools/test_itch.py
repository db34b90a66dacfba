import pytest
from PIL import Image

from game.engine.text import languages
from game.packer.config import page_config
from game.packer.html import page_html
from tools.itch import build

pytestmark = pytest.mark.slow


def test_a_build_writes_what_the_form_asks_for(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "SCREENSHOT_SIZE", (640, 360))
    folder = build.build_itch_material(tmp_path, page_config({"IDIOMA": "en"}))
    assert Image.open(folder / "cover.png").size == (630, 500)
    shown = {path.name.split("-")[0] for path in folder.glob("*-?.png")}
    assert shown == {"anima", "jokenghost", "cartas"}
    assert Image.open(folder / "gameplay.gif").n_frames > 50
    assert (folder / "gameplay.gif").stat().st_size < 3_000_000
    assert "pedra, papel ou tesoura" in (folder / "page-pt.html").read_text("utf-8")
    english = (folder / "page-en.html").read_text("utf-8")
    assert "rock, paper or scissors" in english and "<h2>Credits</h2>" in english
    assert languages.current() == "pt"


def test_the_page_describes_its_game_in_its_language():
    html = page_html("", page_config({"GAME": "cartas", "IDIOMA": "en"}))
    assert '<meta property="og:title" content="Cartas">' in html
    assert '<meta name="description" content="Build a deck' in html
