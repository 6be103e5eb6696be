"""The shapes of views and events. A rule set adds keys in a `shapes.py` of its own folder.

`tools/client_types.py` writes the client's types from these, and the tests hold real games to them.
"""

from typing import NotRequired, TypedDict

Counts = dict[str, int]


class Die(TypedDict):
    die: str
    face: str | None


class Piece(TypedDict):
    piece: str
    seat: NotRequired[int]
    damage: NotRequired[int]


class Token(TypedDict):
    tokens: str
    shows: str | None


class LaidOrder(TypedDict):
    seat: int
    order: str


class Area(TypedDict):
    terrain: str | None
    pieces: list[Piece]
    holder: int | None
    room: int | None
    orders: list[LaidOrder]
    token: NotRequired[Token]


class Command(TypedDict):
    """How many more units a hero may command under this order, and within how many hexes."""

    units: int
    range: int


class Unit(TypedDict):
    id: int
    seat: int
    kind: str
    at: str
    wounds: int
    active: bool
    selected: bool
    spent: NotRequired[bool]
    delayed: NotRequired[bool]
    boons: NotRequired[list[str]]
    command: NotRequired[Command]
    carries: NotRequired[list[str]]
    uses: NotRequired[Counts]  # What its player has left of each limited power or rule of its card.


class Seat(TypedDict):
    stock: Counts
    orders: Counts
    hand: list[str] | None
    cards: int
    effects: list[str]
    score: int
    points: Counts
    eliminated: bool
    played: NotRequired[int]
    uses: NotRequired[Counts]


class Combat(TypedDict):
    attacker: int
    defender: int | None
    area: str
    attack: list[Die]
    defence: list[Die]
    results: Counts


class Subject(TypedDict, total=False):
    """What an action, a question or an event can be about."""

    area: str
    card: str
    cause: str
    cost: Counts
    die: str
    face: str
    gain: Counts | int
    kind: str
    kinds: list[str]
    name: str
    piece: str
    power: str
    result: str
    rival: int
    terrain: str
    text: str | dict[str, str]
    tile: str
    token: str
    unit: int
    units: list[int]


class Action(Subject):
    id: int
    verb: str
    areas: NotRequired[list[str]]
    attack: NotRequired[dict[str, object]]
    chances: NotRequired[dict[str, str]]
    index: NotRequired[int]
    option: NotRequired[int]
    order: NotRequired[str]
    risk: NotRequired[str]
    rule: NotRequired[str]


class Unavailable(Subject):
    verb: str
    rule: str
    why: str
    needs: NotRequired[Counts]


_Asked = TypedDict(
    "_Asked", {"for": str, "orders": int, "owner": int, "drive": int, "commands": int}, total=False
)


class Prompt(Subject, _Asked):
    id: str
    rule: str | None
    seat: int


class View(TypedDict):
    seat: int | None
    player: int
    turn: int | None
    round: int
    phase: str
    order: list[int]
    prompt: Prompt
    actions: list[Action]
    unavailable: list[Unavailable]
    areas: dict[str, Area]
    units: list[Unit]
    seats: list[Seat]
    council: list[str]
    deck: int
    discards: list[str]
    combat: Combat | None
    winners: list[int]
    counters: NotRequired[Counts]


_Way = TypedDict("_Way", {"from": str, "to": str}, total=False)


class _Fight(TypedDict, total=False):
    because: list[str]
    by: int | None
    defender: int | None
    defenders: list[str]
    dice: list[Die]
    kill: bool
    left: int
    passed: bool
    pool: list[Die]
    ranged: bool
    results: Counts
    retaliation: Counts
    sure: bool
    why: str
    wounds: int


class _Course(TypedDict, total=False):
    also: list[str]
    cards: list[str]
    change: int
    counter: str
    hex: str
    interrupts: bool
    into: str
    order: str | list[int]
    points: int
    round: int
    scores: list[int]
    secret: dict[str, str]
    shows: str
    terrains: list[str]
    tokens: str
    trait: str
    until: str
    value: int
    winners: list[int]
    xp: int


class Event(Subject, _Way, _Fight, _Course):
    event: str
    rule: str
    seat: int | None
