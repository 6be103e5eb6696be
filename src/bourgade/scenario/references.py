"""The ids that a file defines, so that each mention of one can be held against them."""

from typing import Any

from bourgade.core.game import Json
from bourgade.scenario import phrases
from bourgade.schema.limits import MAX_ENTRIES
from bourgade.schema.vocabulary import Vocabulary
from bourgade.village.file.vocabulary import GOODS, SCENERY, TERRAINS
from bourgade.village.rules.selector import GROUPS
from bourgade.village.rules.traits import BOONS
from bourgade.village.script.grammar import PLACE_WORDS, SIDE_WORDS


def references(data: Json, words: Vocabulary) -> dict[str, tuple[str, ...]]:
    """What a text may be, by its `x-reads`, in a file as it was typed."""

    def ids(table: str, known: tuple[str, ...] = ()) -> tuple[str, ...]:
        entries = entry(data, table, words)
        if isinstance(entries, list):
            entries = [entry(row, "id", words) for row in entries if isinstance(row, dict)]
        typed = entries if isinstance(entries, dict | list) else ()
        texts = [name for name in typed if isinstance(name, str)][: MAX_ENTRIES + 1]
        return tuple(filter(None, (phrases.new_id(words, t, known, phrases.ignore) for t in texts)))

    units, zones = ids("units", words.units), ids("zones")
    goods = (*GOODS, *words.goods, *ids("goods"))
    sides = words.sides or ids("sides")
    return {
        "unit": units,
        "any_unit": tuple(dict.fromkeys([*units, *GROUPS])),
        "good": goods,
        "had": (*goods, "points"),
        "counter": ids("counters"),
        "own_piece": ids("pieces"),
        "piece": (*SCENERY, *ids("pieces")),
        "side": sides,
        "sides": (*sides, *SIDE_WORDS),
        "spot": (),
        "zone": zones,
        "place": (*zones, *TERRAINS, *PLACE_WORDS),
        "boon": tuple(BOONS),
    }


def entry(table: Json, name: str, words: Vocabulary) -> Any:
    """The value of a key, however it is spelt."""
    return next((value for key, value in table.items() if words.recognise(key, [name])), None)
