"""The engine's public surface. docs/api/cartas.md describes it."""

from game.cartas.engine.commands import COMMANDS
from game.cartas.engine.content import Content, Library
from game.cartas.engine.errors import ContentError, EngineError, Json, Problem
from game.cartas.engine.gateway import Commit, Gateway, Outcome
from game.cartas.engine.journal import Journal
from game.cartas.engine.package import load_folder, unregistered_files
from game.cartas.engine.presentation import MAX_CARDS
from game.cartas.engine.run import MAX_SEED, Run, parse_seed
from game.cartas.engine.versions import ENGINE_VERSION

__all__ = [
    "COMMANDS",
    "ENGINE_VERSION",
    "MAX_CARDS",
    "MAX_SEED",
    "Commit",
    "Content",
    "ContentError",
    "EngineError",
    "Gateway",
    "Journal",
    "Json",
    "Library",
    "Outcome",
    "Problem",
    "Run",
    "load_folder",
    "parse_seed",
    "unregistered_files",
]
