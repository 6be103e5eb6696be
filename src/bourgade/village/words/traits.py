"""What each trait is called, and what it does."""

from bourgade.text.locale import N_
from bourgade.text.part import Term
from bourgade.village.rules import traits

_WORDS = {
    "retaliation": (
        N_("Retaliation"),
        N_(
            "In melee, Kills and Disrupts on its defence dice strike the attackers, even if it "
            "falls."
        ),
    ),
    "support": (
        N_("Support"),
        N_("Three or more attackers of this kind add a white die to a melee."),
    ),
    "dodge": (N_("Dodge"), N_("A blank on its own defence die lets it escape the whole attack.")),
    "feint": (N_("Feint"), N_("When it attacks, one of its dice may be re-rolled.")),
    "terror": (
        N_("Terror"),
        N_(
            "To fight it in melee at full strength, attackers must roll a Shield on one black die "
            "for each level of Terror."
        ),
    ),
    "slayer": (
        N_("Slayer"),
        N_("Its first Kill on a unit with several hit points deals two wounds."),
    ),
    "targeting": (
        N_("Targeting"),
        N_("When it attacks, its player shares out the results, and not the defender."),
    ),
    "legendary": (
        N_("Legendary"),
        N_("While it is in play, its player’s Legend cards cost 1 less."),
    ),
    "heal": (
        N_("Heal"),
        N_("Once a round, as a bonus action, it may spend a Legend token to heal a wound."),
    ),
    "charge": (N_("Charge"), N_("Under a Charge order, it may move and then fight in melee.")),
    "celerity": (N_("Celerity"), N_("Its Move goes up to this many steps.")),
    "leap": (
        N_("Leap"),
        N_("Its Move goes up to this many steps, over any terrain and any units."),
    ),
    "big": (N_("Big"), N_("It takes two spaces, and Terror has no hold on it.")),
    "pikes": (
        N_("Pikes"),
        N_(
            "It adds a white die in melee against cavalry, and has Retaliation when cavalry "
            "attacks it."
        ),
    ),
    "stakes": (
        N_("Stakes"),
        N_(
            "As a bonus action it plants stakes: its area defends against melee with one more "
            "white die."
        ),
    ),
    "free_shot": (
        N_("Free shot"),
        N_("Once a round, it may shoot right after another player’s order."),
    ),
    "shields_disrupt": (N_("Hail of arrows"), N_("Shields on its attack dice count as Disrupts.")),
    "shields_push": (N_("Buffet"), N_("Shields on its attack dice count as Pushes.")),
    "blanks_disrupt": (N_("Deadly gaze"), N_("Blanks on its attack dice count as Disrupts.")),
    "lucky_blank": (
        N_("Grace"),
        N_("One of its blanks counts as a Disrupt in attack, and as a Shield in defence."),
    ),
    "hardy": (N_("Hardy"), N_("When it defends, it cancels one Disrupt.")),
    "earner": (N_("Shrewd"), N_("Once a turn, as a bonus action, it earns 1 XP.")),
    "fabled": (N_("Fabled"), N_("It earns a Legend token at the start of each round.")),
    "explorer": (
        N_("Explorer"),
        N_("On a blank map, it may spend a step to turn up a neighbouring hex."),
    ),
    "parry": (
        N_("Parry"),
        N_("Before any cover, it re-rolls one of its defence dice that is of no use."),
    ),
    "cohesion": (N_("Cohesion"), N_("Three or more defenders of this kind add a white die.")),
    "bodyguard": (
        N_("Bodyguard"),
        N_("It may take a Kill or a Disrupt that is aimed at another unit in its area."),
    ),
    "ruthless": (
        N_("Ruthless"),
        N_(
            "Once in its attack, its player may pay a Legend token to turn a Disrupt "
            "that gets through into a Kill."
        ),
    ),
    "prayer": (N_("Prayer"), N_("As its action, it gains 1 XP or 1 Legend token.")),
    "survival": (
        N_("Survival"),
        N_(
            "When a Kill in a fight would take its last hit point, it rolls a black die, "
            "and ignores that Kill on a Shield."
        ),
    ),
    "halberds": (
        N_("Halberds"),
        N_("It adds a white die in melee against an area that has infantry."),
    ),
    "steadfast": (N_("Steadfast"), N_("When it defends, it cancels one Push.")),
    "armed": (N_("Well armed"), N_("It adds a yellow die in melee.")),
    "screen": (N_("Screen"), N_("Its area cannot be shot at.")),
    "elusive": (
        N_("Elusive"),
        N_("When it is pushed, its own player picks where it goes, up to two steps away."),
    ),
    "pursuit": (N_("Pursuit"), N_("Once a turn, after it advances, it may fight another melee.")),
    "restraint": (N_("Restraint"), N_("No unit in its area is Impetuous.")),
    "impetuous": (
        N_("Impetuous"),
        N_("When its melee empties an area, it must advance if it can."),
    ),
    "charisma": (
        N_("Charisma"),
        N_("When its attack destroys any enemy, its player gains 1 Legend token."),
    ),
    "rallying": (N_("Rallying"), N_("Its area is a rally point for its player.")),
    "reroll": (
        N_("Re-roll"),
        N_("When it attacks, any one die of that attack may be re-rolled for free."),
    ),
    "immortal": (
        N_("Immortal"),
        N_("When it falls to a Kill, it goes where a Disrupt would send it."),
    ),
    "immobile": (
        N_("Immobile"),
        N_("It never moves or advances, and when it is pushed it has nowhere to go."),
    ),
    "fireproof": (N_("Fireproof"), N_("A scenario’s fire does it no harm.")),
    "engineer": (
        N_("Engineer"),
        N_("Whenever its action damages or repairs a piece, it does one point more."),
    ),
    "carrier": (N_("Carrier"), N_("It can carry three things, where other units carry one.")),
    "burner": (N_("Grove-burner"), N_("It may attack mandrake groves.")),
}
TRAITS = {key: Term(*words, traits.TRAITS[key].rule) for key, words in _WORDS.items()}
NUMBERED = [key for key, trait in traits.TRAITS.items() if trait.ranked]
