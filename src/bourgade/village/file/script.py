"""The shape of a script. `village/script/grammar.py` says which keys go with which."""

from typing import Annotated, Literal

from pydantic import Field

from bourgade.schema import limits
from bourgade.schema.fields import Count, Name, TomlTable, labels
from bourgade.text.locale import N_
from bourgade.village.file.fields import (
    AnyUnit,
    Boon,
    CounterId,
    Dice,
    FaceId,
    GoodId,
    Had,
    NewId,
    PieceId,
    Place,
    SideId,
    Sides,
    SomePieces,
    SomeUnit,
    TokensId,
    UnitId,
)
from bourgade.village.file.models import Gain
from bourgade.village.script.grammar import MOST_USES

Period = Annotated[
    Literal["turn", "round", "game"],
    Field(json_schema_extra=labels(turn=N_("turn"), round=N_("round"), game=N_("game"))),
]
Difficulty = Annotated[
    Literal["easy", "normal", "hard"],
    Field(json_schema_extra=labels(easy=N_("Easy"), normal=N_("Normal"), hard=N_("Hard"))),
]
Round = Annotated[int, Field(ge=1, le=limits.MAX_ROUNDS)]
Goods = dict[GoodId, Gain]


class Condition(TomlTable):
    """One thing that is counted, such as units or pieces. With no bound, it asks for 1."""

    holds: Place | None = Field(
        None, title=N_("you hold"), description="You have units there, and no rival has."
    )
    units: SomeUnit | None = Field(
        None, title=N_("units"), description='Your units of a kind, or "any", on the map.'
    )
    pieces: SomePieces | None = Field(
        None, title=N_("pieces"), description="The pieces of a kind on the map."
    )
    has: Had | None = Field(
        None, title=N_("you have"), description='Your stock of a good, or your "points".'
    )
    counter: CounterId | None = Field(None, title=N_("the counter"))
    you_are: SideId | None = Field(None, title=N_("you are"))
    carries: SomePieces | None = Field(
        None, title=N_("you carry"), description="The pieces of a kind that your units carry."
    )
    hidden: TokensId | None = Field(
        None, title=N_("face-down tokens of"), description="The tokens that are still face down."
    )
    shows: FaceId | None = Field(
        None, title=N_("tokens that show"), description="The tokens turned up with this face."
    )
    by: SomeUnit | None = Field(None, title=N_("by"), description="The units that carry them.")
    in_: Place | None = Field(None, title=N_("in"), alias="in")
    side: Sides | None = Field(None, title=N_("for the side"), description="Whose, if not yours.")
    at_least: Count | None = Field(None, title=N_("at least"))
    at_most: Count | None = Field(None, title=N_("at most"))


Conditions = Annotated[list[Condition], Field(max_length=limits.MAX_OPTIONS)]


class Effect(TomlTable):
    """One thing that happens. It has one verb, such as score or deploy."""

    score: int | None = Field(None, title=N_("score"), ge=-limits.MAX_POINTS, le=limits.MAX_POINTS)
    gain: Goods | None = Field(None, title=N_("gain"))
    spend: Goods | None = Field(
        None,
        title=N_("lose the goods"),
        description="A price in what is chosen; else lose as many as you have.",
    )
    raise_: CounterId | None = Field(None, title=N_("raise"), alias="raise")
    lower: CounterId | None = Field(None, title=N_("lower"))
    set: CounterId | None = Field(None, title=N_("set"))
    deploy: UnitId | None = Field(
        None, title=N_("deploy"), description="Bring a unit from your reserve."
    )
    withdraw: SomeUnit | None = Field(
        None, title=N_("withdraw"), description="One of your units leaves the map, unhurt."
    )
    wound: SomeUnit | None = Field(
        None, title=N_("wound"), description="One of your units takes a Kill."
    )
    heal: SomeUnit | None = Field(None, title=N_("heal"))
    move: SomeUnit | None = Field(
        None, title=N_("move"), description="One of your units goes elsewhere, with no action."
    )
    replace: SomeUnit | None = Field(
        None, title=N_("replace"), description="One of your units gives way to one from a reserve."
    )
    grant: Boon | None = Field(
        None, title=N_("grant"), description="Give your units a trait, for their fights."
    )
    place: PieceId | None = Field(None, title=N_("place"))
    remove: SomePieces | None = Field(None, title=N_("remove"))
    shift: SomePieces | None = Field(None, title=N_("move the piece"))
    damage: SomePieces | None = Field(None, title=N_("damage"))
    repair: SomePieces | None = Field(None, title=N_("repair"))
    carry: SomePieces | None = Field(None, title=N_("pick up"))
    drop: SomePieces | None = Field(None, title=N_("put down"))
    terrain: Literal["plain", "field", "village", "forest", "marsh", "rocky", "hill"] | None = (
        Field(None, title=N_("change the terrain to"))
    )
    turn_up: TokensId | None = Field(None, title=N_("turn up a token of"))
    rule_out: FaceId | None = Field(
        None,
        title=N_("clear a token of being"),
        description="A token that has not this face is turned up, at random.",
    )
    trace: FaceId | None = Field(
        None,
        title=N_("look for a trace of"),
        description="Tells whether this face is in a place, and turns up those it clears.",
    )
    rally: AnyUnit | None = Field(
        None, title=N_("rally"), description="One of your units leaves the infirmary."
    )
    rally_point: Place | None = Field(None, title=N_("move your rally point to"))
    activate: AnyUnit | None = Field(
        None, title=N_("afterwards activate"), description="Once this activation is over."
    )
    shoot: AnyUnit | None = Field(
        None, title=N_("afterwards shoot with"), description="One, once this activation is over."
    )
    extend: Literal["units", "range"] | None = Field(
        None,
        title=N_("extend its Command by"),
        json_schema_extra=labels(units=N_("one unit"), range=N_("one hex")),
    )
    recover: int | None = Field(
        None, title=N_("take back discarded cards"), ge=1, le=limits.MAX_OPTIONS
    )
    roll: Dice | None = Field(
        None, title=N_("roll"), description="Some dice. Each face may have its effects."
    )
    choose: list["Effect"] | None = Field(
        None, title=N_("choose one of"), min_length=2, max_length=limits.MAX_OPTIONS
    )
    say: Name | None = Field(None, title=N_("say"), description="A line for the log.")
    win: Sides | None = Field(None, title=N_("victory for"))
    lose: Sides | None = Field(None, title=N_("defeat for"))
    end: bool | None = Field(
        None, title=N_("end the game"), description="End the game now, by its score."
    )
    do: list["Effect"] | None = Field(
        None, title=N_("then"), min_length=1, description="Several effects as one."
    )

    by: Gain | None = Field(None, title=N_("by"))
    value: Count | None = Field(None, title=N_("to the value"))
    result: Literal["kill", "disrupt", "push", "fire"] | None = Field(
        None,
        title=N_("with the result"),
        description="A Kill by default. Fire is a Kill that spares the Fireproof.",
        json_schema_extra=labels(fire=N_("Kill by fire")),
    )
    steps: int | None = Field(None, title=N_("steps at most"), ge=1, le=limits.MAX_RANK)
    into: Place | None = Field(None, title=N_("into"), description="Where it may end.")
    with_: UnitId | None = Field(None, title=N_("with"), alias="with")
    joins: Sides | None = Field(
        None, title=N_("from the reserve of"), description="Whose the new unit is, if not yours."
    )
    bearer: SomeUnit | None = Field(None, title=N_("carried by"))
    each: Place | None = Field(
        None, title=N_("for each area of"), description='It runs for each area, which is "here".'
    )
    count: int | None = Field(None, title=N_("how many"), ge=1, le=limits.MAX_UNITS)
    all: bool = Field(
        False, title=N_("all of them"), description="Every one of them, in place of a count."
    )
    or_less: bool = Field(
        False,
        title=N_("or as many as you have"),
        description="Whether a side that has less spends what it has.",
    )
    to: SomeUnit | None = Field(None, title=N_("to"))
    until: Period | None = Field(
        None, title=N_("until the end of the"), description="The end of which; the turn by default."
    )
    in_: Place | None = Field(None, title=N_("in"), alias="in")
    for_each: Condition | None = Field(None, title=N_("for each"))
    kill: list["Effect"] | None = Field(None, title=N_("on a Kill"))
    disrupt: list["Effect"] | None = Field(None, title=N_("on a Disrupt"))
    push: list["Effect"] | None = Field(None, title=N_("on a Push"))
    shield: list["Effect"] | None = Field(None, title=N_("on a Shield"))
    blank: list["Effect"] | None = Field(None, title=N_("on a blank"))
    trample: list["Effect"] | None = Field(None, title=N_("on a Trample"))
    otherwise: list["Effect"] | None = Field(None, title=N_("otherwise"))
    side: Sides | None = Field(
        None, title=N_("for the side"), description="Whom it happens to, if not you."
    )
    if_: Conditions | None = Field(None, title=N_("if"), alias="if")
    unless: Conditions | None = Field(None, title=N_("unless"))
    name: Name | None = Field(
        None, title=N_("under the name"), description="Of an option, on its button."
    )


class Target(TomlTable):
    """The areas that can be aimed at. For the effects, the chosen one is "here"."""

    units: AnyUnit | None = Field(None, title=N_("units"))
    pieces: SomePieces | None = Field(None, title=N_("pieces"))
    side: Sides | None = Field(
        None, title=N_("for the side"), description="Whose units, if not yours."
    )
    in_: Place | None = Field(None, title=N_("in"), alias="in")
    within: int = Field(
        0, title=N_("within"), ge=0, le=limits.MAX_RANK, description="Steps from the acting unit."
    )


class Rule(TomlTable):
    """What events, actions and cards have in common."""

    name: Name | None = Field(None, title=N_("Name"))
    text: Name | None = Field(
        None, title=N_("in these words"), description="Replaces the sentence that is made from it."
    )
    side: SideId | None = Field(
        None, title=N_("for the side"), description="The one side that it is for."
    )
    round: Round | None = Field(None, title=N_("in round"))
    rounds: list[Round] | None = Field(
        None, title=N_("in the rounds"), min_length=1, max_length=limits.MAX_ROUNDS
    )
    from_round: Round | None = Field(None, title=N_("from round"))
    until_round: Round | None = Field(None, title=N_("until round"))
    if_: Conditions | None = Field(None, title=N_("if"), alias="if")
    unless: Conditions | None = Field(None, title=N_("unless"))
    uses: int | None = Field(
        None, title=N_("times at most"), ge=1, le=MOST_USES, description="At most, for each side."
    )
    per: Period | None = Field(
        None, title=N_("for each"), description="What the uses are for; the game by default."
    )


class Listed(Rule):
    id: NewId
    difficulty: list[Difficulty] | None = Field(
        None, title=N_("at the difficulty"), description="Those at which it applies."
    )
    in_: Place | None = Field(
        None, title=N_("in"), alias="in", description="Where the unit must be."
    )
    do: list[Effect] = Field(title=N_("then"), min_length=1)


class Event(Listed):
    when: Literal[
        "start",
        "round",
        "turn",
        "camp",
        "end",
        "enter",
        "leave",
        "wound",
        "defeat",
        "fall",
        "break",
        "find",
    ] = Field(
        title=N_("When"),
        json_schema_extra=labels(
            start=N_("the game starts"),
            round=N_("a round starts"),
            turn=N_("your turn starts"),
            camp=N_("the Camp comes"),
            end=N_("the game ends"),
            enter=N_("your unit enters an area"),
            wound=N_("you wound an enemy"),
            defeat=N_("you defeat an enemy"),
            fall=N_("your unit falls"),
            leave=N_("your unit leaves an area"),
            find=N_("a token is turned up"),
            **{"break": N_("a piece is broken")},
        ),
    )
    unit: AnyUnit | None = Field(
        None, title=N_("for the unit"), description="The unit that enters, is hit, or falls."
    )
    fate: Literal["destroyed", "disrupted"] | None = Field(
        None,
        title=N_("only if it is"),
        description="Only a unit that is destroyed, or only one sent to the infirmary.",
        json_schema_extra=labels(destroyed=N_("destroyed"), disrupted=N_("sent to the infirmary")),
    )
    piece: SomePieces | None = Field(None, title=N_("for the piece"), description="The one broken.")
    face: FaceId | None = Field(None, title=N_("for the face"), description="The one turned up.")
    together: bool = Field(
        False,
        title=N_("once for units that enter together"),
        description="Whether units that enter together count as one.",
    )


class Action(Listed):
    by: AnyUnit | None = Field(None, title=N_("by"), description="The units that can take it.")
    bonus: bool = Field(
        False, title=N_("as a bonus"), description="Whether the unit keeps its action."
    )
    cost: Goods | None = Field(None, title=N_("for the price of"))
    target: Target | None = Field(None, title=N_("aimed at"))


class Scripted(Rule):
    """What a card may add."""

    target: Target | None = Field(None, title=N_("aimed at"))
    do: list[Effect] | None = Field(None, title=N_("then"))
