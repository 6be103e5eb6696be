"""A weights file: JSON that holds each network's numbers by feature name, and a checksum."""

import json
import math
import struct
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Final

from bourgade.bots.model import VALUE, VALUE_OUTPUTS
from bourgade.bots.network import LANES, Layers
from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.text.locale import Domain

_ = Domain("bots").gettext

KIND: Final = "bourgade weights"
FORMAT: Final = 1
MAX_BYTES: Final = 4 * 1024 * 1024
MOST_UNITS: Final = 256


@dataclass(eq=False)
class Weights:
    rules: str
    networks: dict[str, Layers] = field(default_factory=dict)  # By topic, and VALUE.
    games: int = 0  # Of training, in all.
    seconds: int = 0


def write_weights(weights: Weights) -> str:
    """The text of a file. A row is half-precision numbers, little-endian, in base 64."""
    networks = {
        topic: {
            "inputs": {name: _packed(row) for name, row in layers.inputs.items()},
            "outputs": [_packed(row) for row in layers.outputs],
        }
        for topic, layers in weights.networks.items()
    }
    head = {"kind": KIND, "format": FORMAT, "rules": weights.rules}
    made = {"games": weights.games, "seconds": weights.seconds, "checksum": _checksum(networks)}
    return json.dumps({**head, **made, "networks": networks}, indent=0) + "\n"


def load_weights(path: Path, rules: str) -> Weights:
    """The weights in a file, which must be for this rule set. It is read again once it changes."""
    try:
        facts = path.stat()
        weights = _load(path.resolve(), facts.st_mtime_ns, facts.st_size)
    except OSError as error:
        message = _("Cannot read the weights {path}: {reason}")
        raise BourgadeError(message.format(path=path, reason=error.strerror)) from None
    if weights.rules != rules:
        message = _("{path} holds weights for the rules {found}, and this game’s are {wanted}.")
        raise BourgadeError(message.format(path=path, found=weights.rules[:40], wanted=rules))
    return weights


@lru_cache(maxsize=8)
def _load(path: Path, _changed: int, _size: int) -> Weights:
    with path.open("rb") as source:
        data = source.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        message = _("{path} is not a weights file: it is larger than {limit} MiB.")
        raise BourgadeError(message.format(path=path, limit=MAX_BYTES >> 20))
    damaged = BourgadeError(_("The weights file {path} is damaged or cut short.").format(path=path))
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        if KIND.encode() in data:
            raise damaged from None
        document = None
    if not isinstance(document, dict) or document.get("kind") != KIND:
        message = _("{path} is not a weights file. `bourgade train` makes one.")
        raise BourgadeError(message.format(path=path))
    try:
        if document["format"] > FORMAT:
            message = _("{path} comes from a newer version of Bourgade. Upgrade to use it.")
            raise BourgadeError(message.format(path=path))
        if document["checksum"] != _checksum(document["networks"]):
            raise damaged
        networks = {topic: _layers(topic, entry) for topic, entry in document["networks"].items()}
        games, seconds = int(document["games"]), int(document["seconds"])
        return Weights(str(document["rules"]), networks, games, seconds)
    except BourgadeError:
        raise
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError, struct.error):
        raise damaged from None


def _layers(topic: str, entry: Json) -> Layers:
    inputs = {name: _unpacked(row) for name, row in entry["inputs"].items()}
    outputs = [_unpacked(row) for row in entry["outputs"]]
    (units,) = {len(row) for row in [*inputs.values(), *outputs]}
    wanted = VALUE_OUTPUTS if topic == VALUE else 1
    if len(outputs) != wanted or units % LANES or not 0 < units <= MOST_UNITS:
        raise ValueError("the wrong shape")
    return Layers(inputs, outputs)


def _checksum(networks: Json) -> int:
    return zlib.crc32(json.dumps(networks, sort_keys=True).encode())


def _packed(row: list[float]) -> str:
    return b64encode(struct.pack(f"<{len(row)}e", *row)).decode()


def _unpacked(text: str) -> list[float]:
    data = b64decode(text, validate=True)
    row = list(struct.unpack(f"<{len(data) // 2}e", data))
    if not math.isfinite(sum(row)):
        raise ValueError("not a number")
    return row
