"""The shape of a power on a card, and its checks. `village/rules/powers.py` says what it means."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from bourgade.core import dice
from bourgade.core.game import Json
from bourgade.schema import limits
from bourgade.schema.fields import TomlTable, labels
from bourgade.schema.problems import Place, Problem, _, listed, shown, spelt
from bourgade.text.locale import N_
from bourgade.village.file.effect_checks import one_verb
from bourgade.village.file.fields import AnyUnit, Dice
from bourgade.village.file.script import Goods, Period
from bourgade.village.rules import powers
from bourgade.village.rules.roster import dice_of
from bourgade.village.rules.things import ORDER_NAMES
from bourgade.village.script.grammar import MOST_USES

_FACES = {
    "kill": N_("Kill"),
    "disrupt": N_("Disrupt"),
    "push": N_("Push"),
    "shield": N_("Shield"),
    "blank": N_("Blank"),
    "trample": N_("Trample"),
}
_FATES = {"death": N_("Death"), "rally": N_("Rally"), "delayed_rally": N_("Delayed Rally")}
Rolled = Literal["kill", "disrupt", "push", "shield", "blank", "trample"]
Face = Annotated[
    Literal[Rolled, "death", "rally", "delayed_rally"],
    Field(json_schema_extra=labels(**_FACES, **_FATES)),
]
Result = Annotated[Literal["kill", "disrupt", "push"], Field(json_schema_extra=labels(**_FACES))]
Faces = Annotated[list[Face], Field(min_length=1)]
Terrain = Literal["plain", "field", "village", "forest", "marsh", "rocky", "hill"]
Few = Annotated[int, Field(ge=1, le=limits.MAX_DICE)]


class Power(TomlTable):
    """A circumstance, and one thing that it does to the dice."""

    when: Literal[
        "attack", "melee", "charge", "shot", "defence", "melee_defence", "shot_defence", "doom"
    ] = Field(
        title=N_("When"),
        json_schema_extra=labels(
            attack=N_("it attacks"),
            melee=N_("it attacks in melee"),
            charge=N_("it charges"),
            shot=N_("it shoots"),
            defence=N_("it defends"),
            melee_defence=N_("it defends in melee"),
            shot_defence=N_("it is shot at"),
            doom=N_("it rolls the doom die"),
        ),
    )
    against: AnyUnit | None = Field(None, title=N_("facing"), description="One foe must be such.")
    in_: list[Terrain] | None = Field(
        None, title=N_("if the area attacked is"), alias="in", min_length=1
    )
    with_: AnyUnit | None = Field(
        None, title=N_("alongside"), alias="with", description="Others that fight beside it."
    )
    at_least: Few | None = Field(None, title=N_("at least"), description="So many of those.")

    add: Dice | None = Field(None, title=N_("add the dice"))
    change: Faces | None = Field(None, title=N_("change"), description="Faces of its own dice.")
    reroll: Faces | None = Field(None, title=N_("re-roll"), description="Each die at most once.")
    gain: Goods | None = Field(None, title=N_("gain"))
    shields: Few | None = Field(None, title=N_("add fixed Shields"))
    cancel: Result | None = Field(None, title=N_("cancel"), description="Before any Shield.")
    soften: Annotated[list[Result], Field(min_length=1)] | None = Field(
        None, title=N_("change the attack’s"), description="Results, before any Shield."
    )
    strike_back: bool = Field(False, title=N_("strike back"))
    remove: Dice | None = Field(None, title=N_("take from the defence"))
    extra: Few | None = Field(
        None,
        title=N_("if it hits, add Disrupts"),
        description="If a Kill or a Disrupt gets through.",
    )
    ignore: Literal["terror", "terrain"] | None = Field(
        None,
        title=N_("ignore"),
        json_schema_extra=labels(terror=N_("Terror"), terrain=N_("the terrain")),
    )

    into: Face | None = Field(None, title=N_("into the face"))
    on: Literal[Rolled, "destroy", "advance"] | None = Field(
        None,
        title=N_("for each"),
        json_schema_extra=labels(**_FACES, destroy=N_("enemy destroyed"), advance=N_("advance")),
    )
    dice: Dice | None = Field(None, title=N_("only on the colours"))
    count: Few | None = Field(None, title=N_("how many"), description="All the dice, by default.")
    per_wound: bool = Field(False, title=N_("for each of its wounds"))
    cost: Goods | None = Field(None, title=N_("for the price of"))
    uses: int | None = Field(None, title=N_("times at most"), ge=1, le=MOST_USES)
    per: Period | None = Field(None, title=N_("for each"))
    to: AnyUnit | None = Field(
        None, title=N_("given to"), description="Your units near it have the power in its place."
    )
    reach: Literal["area", "adjacent", "hex"] | None = Field(
        None,
        title=N_("that stand"),
        json_schema_extra=labels(
            area=N_("in its area"), adjacent=N_("in or next to its area"), hex=N_("in its hex")
        ),
    )
    one: bool = Field(False, title=N_("only one in each area"))


# What the editor starts each kind of power from.
EXAMPLES: Json = {
    "add": {"when": "melee", "add": "W"},
    "change": {"when": "attack", "change": ["shield"], "into": "push"},
    "reroll": {"when": "attack", "reroll": ["blank"]},
    "gain": {"when": "attack", "gain": {"xp": 1}, "on": "destroy"},
    "shields": {"when": "defence", "shields": 1},
    "cancel": {"when": "defence", "cancel": "push"},
    "soften": {"when": "defence", "soften": ["disrupt"], "into": "push"},
    "strike_back": {"when": "melee_defence", "strike_back": True},
    "remove": {"when": "melee", "remove": "W"},
    "extra": {"when": "attack", "extra": 1},
    "ignore": {"when": "melee", "ignore": "terror"},
}

_FIGHTS = powers.IN_ATTACK | powers.IN_DEFENCE
_MOMENTS = {
    **dict.fromkeys(["add", "gain", "ignore"], _FIGHTS),
    **dict.fromkeys(["change", "reroll"], _FIGHTS | powers.IN_DOOM),
    **dict.fromkeys(["shields", "cancel", "soften"], powers.IN_DEFENCE),
    **dict.fromkeys(["remove", "extra"], powers.IN_ATTACK),
    "strike_back": powers.IN_MELEE << powers.DEFENDING,
}
NEEDS = {
    **{"change": "into", "soften": "into", "gain": "on"},
    **{"at_least": "with", "per": "uses", "reach": "to", "one": "to"},
}
_IN_DOOM = {"when", "change", "into", "reroll", "to", "cost", "uses", "per"}
_ON_ADVANCE = {"when", "gain", "on", "uses", "per"}


def check_power(path: Place, row: Json, card: Json) -> Iterator[Problem]:
    faults = list(one_verb(path, row, powers.VERBS, powers.CIRCUMSTANCES))
    faults = faults or list(_check_keys(path, row))
    yield from faults or _check_faces(path, row, card)


def _check_keys(path: Place, row: Json) -> Iterator[Problem]:
    verb = next(key for key in powers.VERBS if key in row)
    moments = _MOMENTS[verb]
    if verb == "ignore":
        moments = powers.IN_MELEE if row[verb] == "terror" else powers.IN_DEFENCE
    if row.get("on") == "advance":
        moments = powers.IN_MELEE
    if not powers.MOMENTS[row["when"]] & moments:
        fitting = [name for name, bits in powers.MOMENTS.items() if bits & moments]
        message = _("{key} has no meaning at this moment.").format(key=shown(verb))
        yield Problem((*path, "when"), message, _use_one_of(fitting))
    for key, needed in NEEDS.items():
        if key in row and needed not in row:
            message = _("{key} says nothing without {needed}.")
            message = message.format(key=shown(key), needed=shown(needed))
            yield Problem((*path, key), message, _("Add it, or remove this."))
    allowed = _IN_DOOM if row["when"] == "doom" else set(row)
    if row.get("on") == "advance":
        allowed = _ON_ADVANCE - ({"when"} if row["when"] == "charge" else set())
    for key in sorted(row.keys() - allowed - {verb}):
        message = _("{key} has no meaning at this moment.").format(key=shown(key))
        yield Problem((*path, key), message, _("Remove it."))
    if not row[verb] or row.get("dice") == "":
        yield Problem((*path, verb), _("This does nothing."), _("Remove it."))
    if "uses" not in row and row.get("gain", {}).keys() & {*ORDER_NAMES}:
        fix = spelt(_("Limit its uses."), 'uses = 1, per = "turn"')
        yield Problem(path, _("A player could repeat this for ever."), fix)


def _check_faces(path: Place, row: Json, card: Json) -> Iterator[Problem]:
    """A face must be one of the right die; and one of the unit's, unless it may have others."""
    is_doom = row["when"] == "doom"
    known = [dice.FACES[face] for face in dice.OUTCOMES[dice.DOOM]] if is_doom else list(_FACES)
    named = [(key, face) for key in ("change", "reroll") for face in row.get(key, [])]
    named += [("on", row["on"])] if row.get("on") in known else []
    for key, face in [*named, *([("into", row["into"])] if "into" in row else [])]:
        if face not in known:
            message = _("This die has no {face}.").format(face=shown(face))
            yield Problem((*path, key), message, _use_one_of(known))
            return
    colours = row.get("dice", "")
    for key, face in named if colours else []:
        if not any(dice.SIDES[die][dice.FACES.index(face)] for die in dice_of(colours)):
            message = _("This die has no {face}.").format(face=shown(face))
            yield Problem((*path, key), message, _("Change one of the two."), severity="warning")
    dice_key = {"melee": "melee", "charge": "melee", "shot": "shoot"}.get(row["when"])
    if dice_key and "to" not in row and not card.get(dice_key):
        message = _("This unit makes no such attack, so the power never applies.")
        fix = _("Give it the dice, or change the moment.")
        yield Problem((*path, "when"), message, fix, severity="warning")


def _use_one_of(words: list[str]) -> str:
    return _("Use one of: {words}.").format(words=listed(words))
