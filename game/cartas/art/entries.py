"""What an entry of the art catalogue says, and the schema of `art.json`."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from math import radians
from typing import Any, NamedTuple

from game.cartas.art.models.index import MODULE_OF
from game.cartas.art.package_art import MODEL_SUFFIXES, ImageFile, ModelFile
from game.engine.core.schema import Default, Fault, Field, Json, Schema, SchemaError, quoted, refuse
from game.engine.core.schema_builders import (
    boolean,
    either,
    fields,
    integer,
    leaf,
    list_of,
    mapping,
    number,
    one_of,
    string,
)
from game.engine.raster.color import Color, rgb

VERSION = 1
PICTURES = "cards", "modifier_items", "upgrades", "relics", "potions", "events"
CREATURES = "heroes", "enemies", "keepers"
ICONS = "intents", "statuses", "nodes", "icons"
HORIZONS = "pines", "jungle", "reeds", "waves", "cacti", "mesas", "village", "cave", "stars"
FLOORS = "flagstones", "earth", "planks", "cracked", "tiles", "rug"
MAX_LAYERS, MAX_PROPS = 12, 80
# Three quarters on, toward the hero.
DEFAULT_TURN = -35


class Layer(NamedTuple):
    """A model, centred on (x, y) in a square of side 2 × `size`. Angles are in radians."""

    mesh: str | ModelFile
    x: float = 0.0
    y: float = 0.0
    size: float = 1.0
    roll: float = 0.0
    flip: bool = False
    tint: Color | None = None
    turn: float = radians(DEFAULT_TURN)


class Entry(NamedTuple):
    """Layers, or else an image. `height` and `hovers` are measured in heroes."""

    layers: tuple[Layer, ...]
    backdrop: Color = rgb(0x3C5CC8)
    height: float = 1.0
    hovers: float = 0.0
    horizon: str = "pines"
    image: ImageFile | None = None

    @property
    def model_files(self) -> list[ModelFile]:
        return [layer.mesh for layer in self.layers if isinstance(layer.mesh, ModelFile)]


def is_model_file(name: str) -> bool:
    return name.lower().endswith(MODEL_SUFFIXES)


def color_of(spelling: str) -> Color:
    return rgb(int(spelling[1:], 16))


def _model_name(allows_files: bool) -> Schema[str]:
    def load(data: Any) -> str:
        if not isinstance(data, str):
            refuse("the name of a model", data)
        if data in MODULE_OF or (allows_files and is_model_file(data)):
            return data
        near = get_close_matches(data[:60], MODULE_OF, 4)
        hint = f"did you mean {' or '.join(near)}?" if near else "the manual shows them all"
        if "." in data:
            kinds = ", ".join(MODEL_SUFFIXES)
            hint = f"a file must be {kinds}" if allows_files else "scenery cannot be a file"
        raise SchemaError([Fault("", f"names no model: {quoted(data)}; {hint}")])

    names: list[Json] = [{"enum": sorted(MODULE_OF)}]
    if allows_files:
        names.append(
            {"type": "string", "pattern": r"\.([gG][lL][bB]|[gG][lL][tT][fF]|[oO][bB][jJ])$"}
        )
    return Schema(str, load, lambda _: {"anyOf": names})


def _layers_or_image(entry: Json) -> Iterator[tuple[str, str]]:
    if ("layers" in entry) == ("image" in entry):
        yield "", "must have either layers or an image"


def _is_text(data: object) -> bool:
    return isinstance(data, str)


_COLOR: Schema[str] = leaf(
    'a colour such as "#40A0FF"',
    lambda data: isinstance(data, str) and re.fullmatch("#[0-9a-fA-F]{6}", data),
    type="string",
    pattern="^#[0-9a-fA-F]{6}$",
)
_MESH = _model_name(True).doc("A built-in model, or a model file of the package").shared_as("mesh")
_SCENERY = _model_name(False).doc("A built-in model").shared_as("scenery")
_LOOKS = {
    "flip": Default(boolean().doc("Mirrored. Creatures are modelled facing left"), False),
    "tint": Default(_COLOR.doc("Repaints it in shades of this colour")),
}
_LAYER = fields(
    mesh=_MESH,
    x=Default(number(-4, 4).doc("To the right"), 0),
    y=Default(number(-4, 4).doc("Up"), 0),
    size=Default(number(0.05, 4).doc("Half of its longer side"), 1),
    roll=Default(number(-360, 360).doc("Degrees, counter-clockwise"), 0),
    turn=Default(number(-360, 360).doc("Degrees that a model file turns right"), DEFAULT_TURN),
    **_LOOKS,
)
_LAYERS = list_of(either(_is_text, _MESH, _LAYER), 1, MAX_LAYERS)
ENTRY = (
    fields(
        layers=Default(_LAYERS.doc("Farthest first")),
        image=Default(string(200).doc("A PNG file of the package, in place of layers")),
        backdrop=Default(_COLOR.doc("The light behind a picture"), "#3C5CC8"),
        horizon=Default(one_of(*HORIZONS).doc("The skyline behind a picture"), "pines"),
        height=Default(number(0.3, 2).doc("A creature's, where the hero's is 1"), 1),
        hovers=Default(number(0, 1).doc("The gap under a creature that flies"), 0),
    )
    .checked(_layers_or_image)
    .shared_as("art")
)

_PLANTED: dict[str, Field] = {
    "mesh": _SCENERY,
    "size": Default(number(0.05, 8).doc("At 1 a tree is 4 tall, and a card's prop 2"), 1),
    "glow": Default(_COLOR.doc("The light that it sheds around it")),
    **_LOOKS,
}
_PLANTS = list_of(fields(**_PLANTED), 0, 8)
_PROP = fields(
    x=number(-30, 30).doc("To the right of the floor's centre. The floor reaches 10"),
    z=number(-30, 30).doc("Toward the viewer. The floor begins at -7"),
    y=Default(number(0, 10).doc("Above the ground"), 0),
    **_PLANTED,
)
_LIKE = Default(string(60).doc("The shipped one that gives whatever is left out here"))
_LANDSCAPE = {
    "like": _LIKE,
    "ground": Default(list_of(_COLOR, 2, 3).doc("The colours of the open ground")),
    "woods": Default(_PLANTS.doc("Tall things, planted all around")),
    "undergrowth": Default(_PLANTS.doc("Small things, scattered")),
    "density": Default(number(0, 1).doc("How close the woods stand")),
    "water": Default(_COLOR.doc("The colour of pools")),
    "wetness": Default(number(0, 1).doc("How much of the ground is under water")),
    "shade": Default(_COLOR.doc("The light on faces that are turned away")),
    "light": Default(_COLOR.doc("The light of the moon or the sun")),
}
STAGE = fields(
    **_LANDSCAPE,
    floor=Default(one_of(*FLOORS).doc("What the fighters stand on")),
    floorColor=Default(_COLOR),
    fog=Default(_COLOR.doc("What the distance fades into")),
    sky=Default(boolean().doc("Whether the ground ends behind the floor, under stars")),
    motes=Default(_COLOR.doc("Fireflies, sparks or dust")),
    props=Default(list_of(_PROP, 0, MAX_PROPS).doc("Things placed one by one")),
)
MAP = fields(**_LANDSCAPE, trail=Default(_COLOR.doc("The colour of the trodden ways")))
SCHEMAS = dict.fromkeys((*PICTURES, *CREATURES, *ICONS), ENTRY) | {"stages": STAGE, "maps": MAP}
ART_FILE = fields(
    version=integer(VERSION, VERSION),
    **{"$schema": Default(string(2000))},
    **{name: Default(mapping(string(200), each)) for name, each in SCHEMAS.items()},
)
