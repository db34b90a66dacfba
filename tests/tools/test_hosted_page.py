"""pygbag's loader needs the internet, so its page is held to what that loader is known to need."""

import ast
import io
import re
import tomllib
import zipfile

import pytest
from fontTools.ttLib import TTFont

from game.anima import texts
from game.packer.config import page_config
from game.packer.hosted import ARCHIVE, build_hosted
from game.packer.zips import zipped
from tools.shell import ROOT

MAIN = (ROOT / "main.py").read_bytes()
# What one runtime or the other lacks, and what would block the page.
MISSING = {"statistics", "wave", "graphlib", "decimal", "fractions", "zoneinfo", "sqlite3", "ssl"}
MISSING |= {"lzma", "numpy", "threading", "subprocess", "socket", "platformdirs"}
BLOCKING = re.compile(r"time\.(sleep|wait|delay|set_timer)\(|Clock\(|SysFont|mixer\.music")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return build_hosted(tmp_path_factory.mktemp("build") / "web", page_config({"ESSENCE": "42"}))


@pytest.fixture(scope="module")
def html(folder):
    return (folder / "index.html").read_text("utf-8")


@pytest.fixture(scope="module")
def packed(folder):
    with zipfile.ZipFile(folder / ARCHIVE) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_main_is_ascii_names_pygame_ce_alone_and_ends_with_the_run():
    source = MAIN.decode("ascii")
    block = re.match(r"# /// script\n(.*?)# ///\n", source, re.DOTALL)[1]
    assert tomllib.loads(block.replace("# ", "")) == {"dependencies": ["pygame-ce"]}
    assert ast.unparse(ast.parse(source).body[-1]) == "asyncio.run(main())"


def test_the_zip_has_the_page_at_its_root(folder):
    with zipfile.ZipFile(zipped(folder)) as archive:
        assert sorted(archive.namelist()) == [ARCHIVE, "favicon.png", "index.html"]


def test_the_archive_holds_the_game_and_nothing_else(packed):
    assert packed["assets/main.py"] == MAIN
    assert {name.split("/")[1] for name in packed} <= {
        "main.py",
        "game",
        "assets",
        "font_source_sans_pro",
    }
    assert not [name for name in packed if name.endswith((".pyc", "/cli.py", "/desktop.py"))]


def test_packed_code_uses_only_what_a_browser_has(packed):
    for name, source in packed.items():
        if name.endswith(".py"):
            imported = re.findall(r"^\s*(?:from|import) (\w+)", source.decode(), re.MULTILINE)
            assert not MISSING & set(imported), name
            assert not BLOCKING.search(source.decode()), name


def test_the_font_subsets_are_small_and_have_every_letter(packed):
    words = [
        value for value in vars(texts).values() if isinstance(value, str) and value.isprintable()
    ]
    fonts = [data for name, data in packed.items() if name.endswith(".ttf")]
    assert len(fonts) == 3 and max(map(len, fonts)) < 60_000
    for data in fonts:
        letters = set(map(chr, TTFont(io.BytesIO(data)).getBestCmap()))
        assert set("".join(words) + "áàâãçéêíóôõúü") <= letters


@pytest.mark.parametrize(
    "needed",
    [
        '<canvas id="canvas"',
        "can_close: 1, ume_block: 0, user_canvas_managed: 1 }",
        'history.replaceState(history.state, "", location.pathname);',
        'window.custom_onload = () => history.replaceState(history.state, "", address);',
        'pythons.js" data-python="python3.12" data-os="gui">',
        "PyConfig.user_site_directory = 1",
        f'platform.fopen("{ARCHIVE}", "rb")',
        'await shell.source(root + "/assets/main.py")',
        "platform.window.host.fail(ascii(error))",
        "#canvas3d, #html { display: none; }",
        'const DEFAULTS = {"essencia": "42"};',
    ],
)
def test_the_page_keeps_each_part_that_the_loader_needs(html, needed):
    assert html.count(needed) == 1


def test_the_page_is_whole_and_guards_itself_before_the_loader_starts(html):
    assert "cookiecutter" not in html
    (loader,) = re.finditer(
        r'<script[^>]* src="https://pygame-web.github.io/[^>]*>(.*?)</script>', html, re.S
    )
    assert len(re.findall("<script[^>]* src=", html)) == 1
    assert ast.unparse(ast.parse(loader[1]).body[-1]) == "asyncio.run(custom_site())"
    marks = ["location.search", '"unhandledrejection"', "window.custom_onload", loader[0]]
    assert sorted(marks, key=html.index) == marks
