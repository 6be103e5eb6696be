"""The ids that a file defines, so that each mention of one can be held against them."""

from typing import Any

from bourgade.core.game import Json
from bourgade.scenario import phrases
from bourgade.schema.limits import MAX_ENTRIES, MAX_ROSTER
from bourgade.schema.vocabulary import Vocabulary
from bourgade.village.file.vocabulary import GOODS, SCENERY, TERRAINS
from bourgade.village.rules.selector import CIVILIANS, GROUPS, STAKES, THIS
from bourgade.village.rules.traits import BOONS, FOR_MOVES
from bourgade.village.script.grammar import ADJACENT, PLACE_WORDS, SIDE_WORDS


def references(data: Json, words: Vocabulary) -> dict[str, tuple[str, ...]]:
    """What a text may be, by its `x-reads`, in a file as it was typed."""

    def ids(table: str, known: tuple[str, ...] = (), parent: Json = data) -> tuple[str, ...]:
        entries = entry(parent, table, words)
        if isinstance(entries, list):
            entries = [entry(row, "id", words) for row in entries if isinstance(row, dict)]
        typed = entries if isinstance(entries, dict | list) else ()
        texts = [name for name in typed if isinstance(name, str)][: MAX_ROSTER + 1]
        return tuple(filter(None, (phrases.new_id(words, t, known, phrases.ignore) for t in texts)))

    units, zones = ids("units", words.units), ids("zones")
    goods = (*GOODS, *words.goods, *ids("goods"))
    sides = words.sides or ids("sides")
    pieces, tokens = (*SCENERY, *ids("pieces"), STAKES), ids("tokens")
    sets = entry(data, "tokens", words)
    faces = [
        face
        for each in (list(sets.values())[:MAX_ENTRIES] if isinstance(sets, dict) else ())
        if isinstance(each, dict)
        for face in ids("faces", parent=each)
    ]
    places = (*zones, *TERRAINS, *PLACE_WORDS, ADJACENT, *tokens, *pieces, CIVILIANS)
    return {
        "unit": units,
        "any_unit": tuple(dict.fromkeys([*units, *GROUPS])),
        "some_unit": tuple(dict.fromkeys([*units, *GROUPS, THIS])),
        "good": goods,
        "had": (*goods, "points"),
        "counter": ids("counters"),
        "own_piece": ids("pieces"),
        "piece": pieces,
        "pieces": tuple(dict.fromkeys([*pieces, CIVILIANS])),
        "tokens": (*tokens, "any") if tokens else (),
        "token_face": tuple(faces),
        "side": sides,
        "sides": (*sides, *SIDE_WORDS),
        "spot": (),
        "zone": zones,
        "place": tuple(dict.fromkeys(places)),
        "boon": tuple(BOONS),
        "granted": (*BOONS, *FOR_MOVES),
    }


def entry(table: Json, name: str, words: Vocabulary) -> Any:
    """The value of a key, however it is spelt."""
    return next((value for key, value in table.items() if words.recognise(key, [name])), None)
