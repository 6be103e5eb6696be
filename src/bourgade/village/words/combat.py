"""The words of a fight, from the first die to the infirmary."""

from bourgade.text.facts import Facts, Phrasebook, Wording, word
from bourgade.text.grammar import _, headed, ngettext
from bourgade.text.locale import N_
from bourgade.village.words.orders import by_fact, chosen
from bourgade.village.words.powers import named_power
from bourgade.village.words.script import rules_of, title
from bourgade.village.words.traits import TRAITS

# What a roll is for.
ROLLS: dict[object, Wording] = {
    "attack": N_("{who} rolls for the attack: {faces}."),
    "defence": N_("{who} rolls in defence: {faces}."),
    "reroll": N_("The new roll: {faces}."),
    "attack_power": N_("The new roll: {faces}."),
    "defence_power": N_("The new roll: {faces}."),
    "cover": N_("Cover gives {who} a re-roll: {faces}."),
    "terror": N_("{who} faces Terror: {faces}."),
    "doom": N_("{who} rolls the doom die: {faces}."),
    "survival": N_("{who} needs a Shield for Survival: {faces}."),
    "script": lambda f: f.say(
        _("{title}, a roll: {faces}."), title=title(f.words, rules_of(f.words.game)[f.raw["rule"]])
    ),
}
CAUSES = {
    "marsh": N_("The marsh takes one Shield away."),
    "rocky": N_("Rocky ground lets one defence die strike back."),
    "sure_blow": N_("Sure blow adds a red die."),
    "stakes": N_("The stakes add a white die."),
}


def explained(f: Facts, line: str) -> str:
    """A line, then each power or terrain that made it so."""
    return " ".join([line, *(_cause(f, cause) for cause in f.raw.get("because", ()))])


def _cause(f: Facts, cause: str) -> str:
    if cause in TRAITS:
        return headed(_(TRAITS[cause].name), _(TRAITS[cause].text))
    return _(CAUSES[cause]) if cause in CAUSES else named_power(f.words, cause)


def _power_prompt(f: Facts) -> str:
    message = _("{who}, use this power for {units}? {text}")
    if "face" in f.raw:
        message = _("{who}, the doom die shows {face} for {units}. Use this power? {text}")
    return f.say(message, text=_cause(f, f.raw["power"]))


def _power_used(f: Facts) -> str:
    message = _("{who} uses a power for {units}. {text}")
    return f.say(message, text=_cause(f, f.raw["power"]))


def rolls(wordings: dict[object, Wording]) -> Wording:
    """A roll, by what it is for. One that is for a trait is that trait's re-roll."""

    def wording(f: Facts) -> str:
        if (why := f.raw["why"]) in wordings:
            return explained(f, word(wordings[why], f))
        return f.say(_("{trait} gives {who} a re-roll: {faces}."), trait=_(TRAITS[why].name))

    return wording


def _assign_prompt(f: Facts) -> str:
    if f.raw["rule"] == "T1":
        return f.say(
            _("{who}, the defenders strike back: which of your attackers takes the {result}?")
        )
    if f.raw["owner"] != f.raw["seat"]:
        return f.say(_("{who}, choose the enemy at {area} that takes the {result}."))
    return f.say(_("{who}, which of your units at {area} takes the {result}?"))


def _reroll(f: Facts) -> str:
    return f.say(_("Re-roll the {die} ({face}) of {units}"))


def attack(f: Facts) -> str:
    raw = f.raw
    if raw["rule"] == "C9":
        message = _(
            "{who} takes a free shot at {to} with {units}; {rival} defends with {defenders}."
        )
    elif raw["ranged"]:
        message = _("{who} shoots at {to} with {units}; {rival} defends with {defenders}.")
    elif raw["rule"] == "C14":
        message = _("{who} charges {to} with {units}; {rival} defends with {defenders}.")
    else:
        message = _("{who} attacks {to} with {units}; {rival} defends with {defenders}.")
    return against(f, message)


def against(f: Facts, message: str) -> str:
    """Word an attack, with who and what it is aimed at."""
    defender = f.raw["defender"]
    rival = "" if defender is None else f.names[defender]
    return f.say(message, rival=rival, defenders=f.words.several("kind", f.raw["defenders"]))


def _results(f: Facts) -> str:
    if f.raw["defender"] is None:  # Only Tramples matter then, and each has its own line.
        return ""
    results = f.raw["results"]
    if not any(results.values()):
        return explained(f, _("Nothing gets through."))
    message = ngettext("{results} gets through.", "{results} get through.", sum(results.values()))
    return explained(f, f.say(message, results=f.words.tally("face", results)))


def _wound(f: Facts) -> str:
    dealt = ngettext(
        "{by} deals a wound to {units}", "{by} deals {wounds} wounds to {units}", f.raw["wounds"]
    )
    if f.raw["by"] is None:
        dealt = _("A wound is dealt to {units} ({who})")
    if not f.raw["left"]:
        return f.say(dealt) + "."
    left = ngettext("{left} hit point left", "{left} hit points left", f.raw["left"])
    return f"{f.say(dealt)} ({f.say(left)})."


COMBAT = Phrasebook(
    prompts={
        "free_shot": (
            N_("{who}, take a free shot with {units}?"),
            N_("{who} may take a free shot."),
        ),
        "feint": (N_("{who}, you may feint: re-roll one die for free."), N_("{who} may feint.")),
        "reroll": (
            N_("{who}, pay 1 XP to re-roll one attack die?"),
            N_("{who} may re-roll an attack die."),
        ),
        "assign": (_assign_prompt, N_("{who} is choosing which unit takes the {result}.")),
        "ruthless": (
            N_("{who}, pay 1 Legend token to turn a Disrupt into a Kill?"),
            N_("{who} may be ruthless."),
        ),
        "power": (_power_prompt, N_("{who} may use a power.")),
        "bodyguard": (
            N_("{who}, a {result} is aimed at {units}. Does a bodyguard take it?"),
            N_("{who} may call on a bodyguard."),
        ),
        "push": (
            N_("{who}, choose where to push {units}."),
            N_("{who} is choosing where to push {units}."),
        ),
        "advance": (
            N_("{who}, nobody holds {area} any more. Advance there?"),
            N_("{who} may advance to {area}."),
        ),
        "rally": (
            N_("{who}, choose the rally point for {units}."),
            N_("{who} is rallying {units}."),
        ),
    },
    actions={
        "melee": N_("Attack {area}"),
        "shoot": N_("Shoot at {area}"),
        "free_shot/pass": N_("Hold fire"),
        "reroll": _reroll,
        "reroll/pass": N_("Keep the dice"),
        "feint/pass": N_("Keep the dice"),
        "assign": lambda f: f.say(_("{result} for {unit}"), unit=chosen(f)),
        "animals": N_("{result} for the animals"),
        "push": N_("Push to {area}"),
        "ruthless": N_("Turn it into a Kill"),
        "power": N_("Use the power"),
        "guard": lambda f: f.say(_("{unit:cap} steps in"), unit=chosen(f)),
        "advance": N_("Advance to {area}"),
        "advance/pass": N_("Stay put"),
        "rally": N_("Rally at {area}"),
    },
    events={
        "attack": attack,
        "roll": rolls(ROLLS),
        "terror": by_fact(
            "passed",
            {
                True: N_("The attackers keep their nerve."),
                False: N_("The attackers falter, and lose dice."),
            },
        ),
        "feint": N_("{who} feints, and re-rolls a {die} ({face})."),
        "reroll": N_("{who} pays 1 XP to re-roll a {die} ({face})."),
        "results": _results,
        "dodge": N_("{who} dodges the attack with {units}."),
        "retaliation": N_("{who} strikes back with a {result}."),
        "wound": _wound,
        "ruthless": N_("{who} pays {cost} to turn a Disrupt into a Kill."),
        "bodyguard": N_("{who} takes the blow with {units}."),
        "power": _power_used,
        "reward": lambda f: explained(f, f.say(_("{who} gains {gain}."))),
        "impetuous": N_("{who} cannot hold back {units}."),
        "survives": N_("Survival saves {units} ({who})."),
        "destroyed": N_("{who} loses {units} at {from}."),
        "disrupted": N_("{who} sends {units} from {from} to the infirmary."),
        "cornered": N_("There is nowhere to push {units}, so the Push becomes a Disrupt."),
        "pushed": N_("{by} pushes {units} back from {from} to {to}."),
        "advance": N_("{who} advances to {to} with {units}."),
        "death": N_("{who} loses {units} in the infirmary."),
        "rally": N_("{who} rallies {units} at {area}."),
        "stays": by_fact(
            "why",
            {
                "delayed": N_("{who} will rally {units} in the next Camp."),
                "disrupt": N_("{who} must leave {units} in the infirmary."),
                "no_room": N_("No rally point can take {units}, so {who} must wait."),
            },
        ),
    },
)
