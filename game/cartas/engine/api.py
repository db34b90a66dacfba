"""The engine's public surface. docs/api/cartas.md describes it."""

from game.cartas.engine.combat.piles import MAX_CARDS
from game.cartas.engine.commands import ENVELOPE, RULES
from game.cartas.engine.content.revision import Content, Library
from game.cartas.engine.errors import ContentError, EngineError, Json, Problem
from game.cartas.engine.gateway import Commit, Gateway, Outcome
from game.cartas.engine.journal import Journal
from game.cartas.engine.packages.merging import load_folder
from game.cartas.engine.run import MAX_SEED, Run, parse_seed
from game.cartas.engine.versions import ENGINE_VERSION

__all__ = [
    "ENGINE_VERSION",
    "ENVELOPE",
    "MAX_CARDS",
    "MAX_SEED",
    "RULES",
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
]
