"""A network of one hidden layer, in plain arithmetic so that every build gives the same sums.

Its units are taken sixteen at a time, as local variables: compiled, those stay in registers, and
a feature that is zero costs nothing.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from bourgade.bots.features import NAMES, Sheet

LANES: Final = 16
# fmt: off
Lanes = tuple[
    float, float, float, float, float, float, float, float,
    float, float, float, float, float, float, float, float,
]
# fmt: on


class Layers:
    """A network's weights: from each feature to the units, and from the units to each output."""

    def __init__(self, inputs: dict[str, list[float]], outputs: list[list[float]]) -> None:
        self.inputs = inputs
        self.outputs = outputs

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.inputs, self.outputs


class Block:
    """Sixteen weights."""

    def __init__(self, weights: list[float]) -> None:
        a, b, c, d, e, f, g, h, i, j, k, m, n, p, q, r = weights
        self.lanes: Lanes = (a, b, c, d, e, f, g, h, i, j, k, m, n, p, q, r)


ZEROS: Final = Block([0.0] * LANES)


class Bank:
    """The weights into sixteen units, by a feature's number."""

    def __init__(self) -> None:
        self.blocks = vec[Block]()


class Network:
    """Gives each row of a question its outputs. A feature that it has not learnt counts for 0."""

    def __init__(self, layers: Layers) -> None:
        self.inputs = layers.inputs
        self.count = len(layers.outputs)
        starts = range(0, len(layers.outputs[0]), LANES)
        self.outward = [[Block(row[at : at + LANES]) for row in layers.outputs] for at in starts]
        self.inward = [Bank() for _ in starts]
        self.known = 0

    def run(self, sheet: Sheet, setting: i64) -> list[float]:
        """The outputs, row by row, of the question that begins at this row and ends the sheet."""
        if self.known < len(NAMES):
            self._learn_numbers()
        results = [0.0] * (int(sheet.rows - setting - 1) * self.count)
        for part in range(len(self.inward)):
            inward = self.inward[part].blocks
            outward = self.outward[part]
            shared = _add_row(ZEROS.lanes, inward, sheet, setting)
            place = 0
            for row in range(setting + 1, sheet.rows):
                units = _add_row(shared, inward, sheet, row)
                for block in outward:
                    results[place] += _fire(units, block)
                    place += 1
        return results

    def _learn_numbers(self) -> None:
        for name in NAMES[self.known :]:
            row = self.inputs.get(name)
            for part, bank in enumerate(self.inward):
                block = Block(row[part * LANES : (part + 1) * LANES]) if row else ZEROS
                bank.blocks = append(bank.blocks, block)
            self.known += 1


def _add_row(sums: Lanes, inward: vec[Block], sheet: Sheet, row: i64) -> Lanes:
    a, b, c, d, e, f, g, h, i, j, k, m, n, p, q, r = sums
    numbers = sheet.numbers
    values = sheet.values
    for index in range(sheet.starts[row], sheet.starts[row + 1]):
        value = values[index]
        weights = inward[numbers[index]].lanes
        a += value * weights[0]
        b += value * weights[1]
        c += value * weights[2]
        d += value * weights[3]
        e += value * weights[4]
        f += value * weights[5]
        g += value * weights[6]
        h += value * weights[7]
        i += value * weights[8]
        j += value * weights[9]
        k += value * weights[10]
        m += value * weights[11]
        n += value * weights[12]
        p += value * weights[13]
        q += value * weights[14]
        r += value * weights[15]
    return a, b, c, d, e, f, g, h, i, j, k, m, n, p, q, r


def _fire(units: Lanes, block: Block) -> float:
    """Rectifies each unit with `x + abs(x)`, twice its positive part, which needs no branch."""
    a, b, c, d, e, f, g, h, i, j, k, m, n, p, q, r = units
    w = block.lanes
    return 0.5 * (
        ((a + abs(a)) * w[0] + (b + abs(b)) * w[1])
        + ((c + abs(c)) * w[2] + (d + abs(d)) * w[3])
        + ((e + abs(e)) * w[4] + (f + abs(f)) * w[5])
        + ((g + abs(g)) * w[6] + (h + abs(h)) * w[7])
        + ((i + abs(i)) * w[8] + (j + abs(j)) * w[9])
        + ((k + abs(k)) * w[10] + (m + abs(m)) * w[11])
        + ((n + abs(n)) * w[12] + (p + abs(p)) * w[13])
        + ((q + abs(q)) * w[14] + (r + abs(r)) * w[15])
    )
