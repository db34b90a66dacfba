"""The game in a real window, on a virtual X display."""

import os
import shutil
import subprocess
import sys
import time
from functools import partial

import pygame
import pytest

from game.anima.layout import Layout
from game.engine.audio import jukebox
from game.engine.host.base import MIXER_FORMAT
from game.engine.host.viewport import Viewport
from tools.shell import ROOT

PLAIN = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "PYGAME", "WAYLAND"))}


@pytest.fixture
def display(require, tmp_path):
    require(shutil.which("Xvfb") and shutil.which("xdotool"), "needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield {**PLAIN, "DISPLAY": f":{int(server.stdout.readline())}"}
        server.terminate()


def test_a_window_takes_clicks_and_keys_and_follows_a_resize_without_sound(display, tmp_path):
    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=display, capture_output=True, text=True, timeout=60
        ).stdout

    def wait_for_button(size, is_shown):
        """The gradient of ACOPLAR CRISTAL is the only strong blue at its left end."""
        x, y = Layout(Viewport(*size)).opening.button.move(12, 0).midleft
        for _ in range(600):
            frame = (tmp_path / "Xvfb_screen0").read_bytes()[-1280 * 720 * 4 :]
            blue, green, red = frame[4 * (y * 1280 + x) :][:3]
            if (blue > 240 and green > 120 and red < 110) == is_shown:
                return x, y
            time.sleep(0.1)
        pytest.fail(f"the button never became {'shown' if is_shown else 'hidden'} at {size}")

    pygame.font.init()
    environment = {**display, "SDL_AUDIODRIVER": "missing", "CLAREIRA_HOME": str(tmp_path)}
    # Or SDL drops a click that it reads together with the window's focus.
    environment["SDL_MOUSE_FOCUS_CLICKTHROUGH"] = "1"
    command = [sys.executable, ROOT / "main.py", "anima"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as game:
        try:
            x, y = wait_for_button((1280, 720), True)
            window = xdotool("mousemove", x, y, "getmouselocation").split("window:")[1].strip()
            xdotool("windowfocus", "--sync", window, "mousemove", x, y, "click", 1)
            wait_for_button((1280, 720), False)
            xdotool(
                "windowsize",
                window,
                420,
                700,
                "key",
                "Tab",
                *["Down"] * 6,
                "Right",
                "Right",
                "Return",
            )
            wait_for_button((420, 700), True)
        finally:
            game.terminate()
        assert (
            game.communicate(timeout=60)[1] == "clareira: no sound device; playing without sound\n"
        )
    assert game.returncode == 0


TYPING = """
from pygame import Surface, time
from game.engine.host.desktop.host import DesktopHost
from game.engine.host.inputs import Key, Typed

time.get_ticks = lambda: 0  # A key that a busy machine releases late must not repeat.
host, text = DesktopHost((400, 400), Surface((8, 8))), ""
host.set_text_input_area(host.screen.get_rect())
print(host.copy("ção"), flush=True)
inputs = []
while Key("enter") not in inputs:
    for item in (inputs := host.poll()):
        text = text[:-1] if item == Key("backspace") else text
        text += item.text if isinstance(item, Typed) else ""
    host.wait_for_frame()
print(ascii(text))
"""


def test_a_window_takes_letters_and_pastes_from_the_systems_clipboard(display):
    environment = {**display, "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-c", TYPING]
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as game:
        try:
            assert game.stdout.readline() == b"True\n"
            run = partial(subprocess.check_output, env=display, text=True, timeout=60)
            window = run(["xdotool", "mousemove", "640", "360", "getmouselocation"])
            keys = "sleep 0.3 key --delay 60 A x BackSpace ctrl+v sleep 0.3 key Return"
            run(["xdotool", "windowfocus", "--sync", window.split(":")[-1].strip(), *keys.split()])
            assert game.communicate(timeout=60)[0].decode().strip() == ascii("Ação")
        finally:
            game.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
@pytest.mark.parametrize("driver", [{}, {"SDL_VIDEODRIVER": "x11"}])
def test_no_display_is_one_line(driver):
    environment = {**PLAIN, "DISPLAY": "", "XDG_RUNTIME_DIR": "", **driver}
    command = [sys.executable, ROOT / "main.py", "anima"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert done.stderr.startswith("clareira: no display")


def test_hosts_open_the_mixer_as_the_jukebox_needs_it():
    assert MIXER_FORMAT == jukebox.MIXER_FORMAT
