"""How many effects a script may play while nobody has anything to decide, from reading it."""

from collections.abc import Iterator, Sequence
from typing import Final

from bourgade.core.board import Board
from bourgade.core.game import Json
from bourgade.schema.limits import MAX_UNITS
from bourgade.schema.problems import Place, Problem, _
from bourgade.schema.shape import Shape
from bourgade.village.rules.selector import split
from bourgade.village.script import grammar
from bourgade.village.script.defaults import statements
from bourgade.village.script.grammar import Statement

MAX_WORK: Final = 20_000  # Effects between two decisions.
MOST_SIDES: Final = 4


class _Size:
    """The numbers that an effect can be multiplied by."""

    def __init__(self, scenario: Json, board: Board, sides: int) -> None:
        self.sides = sides or MOST_SIDES
        self.board = board
        self.zones: Json = scenario.get("zones", {})
        sets = scenario.get("tokens", {}).values()
        self.tokens = sum(face.get("count", 1) for each in sets for face in each["faces"].values())

    def areas(self, place: str) -> int:
        """The most that a place can have."""
        names, taken = self.board.names, split(place)[0]
        near = {"here": 1, grammar.ADJACENT: max(map(len, self.board.adjacent), default=0)}
        if counts := [near[word] for word in taken if word in near and word not in self.zones]:
            return sum(counts)
        spots = {
            spot for word in taken for spot in self.zones.get(word, {"areas": [word]})["areas"]
        }
        if any(spot[0].islower() for spot in spots):
            return len(names)
        return sum(name in spots or name[:-1] in spots for name in names)


def check_workload(
    shape: Shape, board: Board, rules: Sequence[tuple[Place, str, Json]]
) -> Iterator[Problem]:
    """Too much work is a flaw: it fails a file, and a stored game still opens."""
    said = [Statement(sort, "", entry, 0) for _path, sort, entry in rules]
    sides = [side for _key, side in shape.rows("sides")]
    rounds = _idle_rounds(said, sides, shape.get("rounds") or 1)
    things = {table: dict(shape.rows(table)) for table in ("zones", "tokens")}
    shares = _shares(said, _Size(things, board, len(sides)), rounds)
    if sum(shares) <= MAX_WORK:
        return
    message = _(
        "The script could play more than {limit} effects between two decisions, and this rule"
        " plays the most."
    )
    if rounds > 1:
        fix = _("Keep units on the map in every round, or use fewer effects and lower counts.")
    else:
        fix = _("Use fewer effects and lower counts, and do not put one side inside another.")
    path = rules[shares.index(max(shares))][0]
    yield Problem(path, message.format(limit=MAX_WORK), fix, severity="flaw")


def most_work(scenario: Json) -> int:
    """The effects in a row, were no round of a checked scenario to ask anybody anything."""
    board = Board(scenario.get("map", {}).get("hexes", []))
    size = _Size(scenario, board, len(scenario.get("sides", ())))
    return sum(_shares(statements(scenario), size, scenario.get("rounds", 1)))


def _idle_rounds(rules: list[Statement], sides: list[Json], rounds: int) -> int:
    """The rounds in a row that may have no decision. A side with units has one at each turn."""
    if any("withdraw" in effect for rule in rules for effect in grammar.effects_in(rule.entry)):
        return rounds  # Every army may leave, and still be in the game.
    if not any(side.get("reserve") or side.get("fallen") == "return" for side in sides):
        return 1  # A side that has no units left is out.
    clock = [rule.entry for rule in rules if rule.moment in grammar.CLOCK_MOMENTS]
    chained = [rule.entry for rule in rules if rule.moment in grammar.THING_MOMENTS]
    effects = [effect for entry in clock + chained for effect in grammar.effects_in(entry)]
    if any(effect.keys() & {"wound", "replace"} for effect in effects):
        return rounds
    if any(side.get("forces") for side in sides):
        return 1
    arrivals = [
        entry.get("round") or max(entry.get("rounds", [0])) or entry.get("from_round") or 1
        for entry in clock
        if entry["when"] != "end" and _is_sure(entry)
        if any("deploy" in effect and _is_sure(effect) for effect in entry["do"])
    ]
    return int(min([rounds, *arrivals]))


def _is_sure(entry: Json) -> bool:
    return not entry.keys() & {"if", "unless", "difficulty", "each"}


def _shares(rules: list[Statement], size: _Size, rounds: int) -> list[int]:
    """Each rule's effects in so many rounds without a decision."""
    times = [_times(rule, size.sides, rounds) for rule in rules]

    def played(verb: str, moments: Sequence[str] | None = None) -> int:
        return sum(
            count * _effects(rule.entry.get("do", []), size, verb)
            for rule, count in zip(rules, times, strict=True)
            if moments is None or rule.moment in moments
        )

    # An event that effects set off runs as often as they do, and no more than its uses allow.
    most = grammar.MOST_USES * (size.sides + 1) * (size.sides + 2) * rounds
    times = [size.tokens if r.moment == "find" else n for r, n in zip(rules, times, strict=True)]
    breaks = most if played("damage", grammar.FIGHT_MOMENTS) else min(most, played("damage"))
    times = [breaks if r.moment == "break" else n for r, n in zip(rules, times, strict=True)]
    wounds = played("wound", [*grammar.CLOCK_MOMENTS, *grammar.THING_MOMENTS])
    return [
        (count + (wounds if rule.moment in grammar.FIGHT_MOMENTS else 0))
        * _effects(rule.entry.get("do", []), size)
        for rule, count in zip(rules, times, strict=True)
    ]


def _times(rule: Statement, sides: int, rounds: int) -> int:
    """How often a rule may be set off, the script's own wounds aside."""
    entry = rule.entry
    uses: int = entry.get("uses", grammar.MOST_USES)
    if not rule.moment:  # An action or a card is itself a decision, but every side takes a Council.
        return sides * rounds if rule.sort == "council" else 1
    if rule.moment not in grammar.CLOCK_MOMENTS:
        return uses
    if rule.moment in ("start", "end") or "round" in entry:
        rounds = 1
    elif "rounds" in entry:
        rounds = min(rounds, len(entry["rounds"]))
    elif "until_round" in entry:
        rounds = max(0, min(rounds, entry["until_round"] - entry.get("from_round", 1) + 1))
    if "uses" in entry and entry.get("per", "game") == "game":
        rounds = min(rounds, uses)
    return rounds * (sides if rule.is_personal and "side" not in entry else 1)


def _effects(effects: list[Json], size: _Size, verb: str = "") -> int:
    """The most that a list plays, of one verb or of any: each `count`, area and `side`."""
    total, sides = 0, size.sides
    for effect in effects:
        branches = [effect.get(key, []) for key in grammar.BRANCHES if key != "choose"]
        branches += [[option] for option in effect.get("choose", [])]
        count = MAX_UNITS if effect.get("all") else effect.get("count", 1)
        count *= size.tokens if "trace" in effect else 1
        own = count if not verb or verb in effect else 0
        inner = max((_effects(branch, size, verb) for branch in branches if branch), default=0)
        reach = {"any": sides, "team": sides - 1, "rival": sides - 1}.get(effect.get("side", ""), 1)
        reach *= size.areas(effect["each"]) if "each" in effect else 1
        total += reach * len(effect.get("roll") or "1") * (own + inner)
    return total
