"""Writes the itch.io material for the games of one build."""

import os
import shutil
from pathlib import Path

import pygame
from PIL import Image
from pygame import Surface

from game.engine.descriptor import HUB, Games
from game.engine.host.viewport import Viewport
from game.engine.text import languages, tr
from game.engine.ui.controls import Controls
from game.packer.config import PageConfig
from game.packer.description import tagline
from tools.itch.cover import COVER_SIZE, cover
from tools.itch.filming import FRAMES_PER_SECOND, Film
from tools.itch.page_text import page_text
from tools.itch.showcases import film_game

SCREENSHOT_SIZE = 1280, 720
# itch.io takes no image over 3 MB.
GIF_SIZE = 480, 270


def build_itch_material(folder: Path, config: PageConfig) -> Path:
    """The pictures are in the language that the page starts in, and its text is in every one."""
    games, language = config.games, config.defaults.get("idioma", languages.PORTUGUESE)
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    before = languages.current()
    try:
        for code in languages.available():
            languages.use(code)
            (folder / f"page-{code}.html").write_text(page_text(games), "utf-8")
        languages.use(language)
        pygame.image.save(_cover(games), folder / "cover.png")
        _write_film(folder, games)
    finally:
        languages.use(before)
    return folder


def _cover(games: Games) -> Surface:
    film, first = Film(games, Viewport(*COVER_SIZE)), next(iter(games.values()))
    film.start(first.id)
    return cover(film.scene.draw(Controls()), tr(first.title), tr(tagline(games)))


def _write_film(folder: Path, games: Games) -> None:
    frames: list[Image.Image] = []
    for game in (game for game in games if game != HUB):
        film = Film(games, Viewport(*SCREENSHOT_SIZE))
        film_game(film, game)
        for number, still in enumerate(film.stills, 1):
            pygame.image.save(still, folder / f"{game}-{number}.png")
        frames += _with_one_palette([_small(frame) for frame in film.frames])
    duration = 1000 / FRAMES_PER_SECOND
    frames[0].save(
        folder / "gameplay.gif", save_all=True, append_images=frames[1:], duration=duration, loop=0
    )


def _small(frame: Surface) -> Image.Image:
    small = pygame.transform.smoothscale(frame, GIF_SIZE)
    return Image.frombytes("RGB", GIF_SIZE, pygame.image.tobytes(small, "RGB"))


def _with_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """What stands still then keeps its colours, and a GIF stores only what changes."""
    (width, height), chosen = GIF_SIZE, frames[:: max(1, len(frames) // 6)]
    strip = Image.new("RGB", (width, height * len(chosen)))
    for index, frame in enumerate(chosen):
        strip.paste(frame, (0, index * height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=20_000)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
