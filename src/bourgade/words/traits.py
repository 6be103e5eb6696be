"""What each trait is called, what it does, and its rule."""

from typing import NamedTuple

from bourgade.locale import N_


class Term(NamedTuple):
    name: str
    text: str
    rule: str


NUMBERED = ("terror", "celerity", "leap")

TRAITS = {
    "retaliation": Term(
        N_("Retaliation"),
        N_(
            "In melee, Kills and Disrupts on its defence dice strike the attackers, even if it "
            "falls."
        ),
        "T1",
    ),
    "support": Term(
        N_("Support"), N_("Three or more attackers of this kind add a white die to a melee."), "T2"
    ),
    "dodge": Term(
        N_("Dodge"), N_("A blank on its own defence die lets it escape the whole attack."), "T3"
    ),
    "feint": Term(N_("Feint"), N_("When it attacks, one of its dice may be re-rolled."), "T4"),
    "terror": Term(
        N_("Terror"),
        N_(
            "To fight it in melee at full strength, attackers must roll a Shield on one black die "
            "for each level of Terror."
        ),
        "T5",
    ),
    "slayer": Term(
        N_("Slayer"), N_("Its first Kill on a unit with several hit points deals two wounds."), "T6"
    ),
    "targeting": Term(
        N_("Targeting"),
        N_("When it attacks, its player shares out the results, and not the defender."),
        "T7",
    ),
    "legendary": Term(
        N_("Legendary"), N_("While it is in play, its player’s Legend cards cost 1 less."), "T8"
    ),
    "heal": Term(
        N_("Heal"),
        N_("Once a round, as a bonus action, it may spend a Legend token to lose a wound."),
        "T9",
    ),
    "charge": Term(
        N_("Charge"), N_("Under a Charge order, it may move and then fight in melee."), "C14"
    ),
    "celerity": Term(N_("Celerity"), N_("Its Move goes up to this many steps."), "C12"),
    "leap": Term(
        N_("Leap"),
        N_("Its Move goes up to this many steps, over any terrain and any units."),
        "C13",
    ),
    "big": Term(N_("Big"), N_("It takes two spaces, and Terror has no hold on it."), "C4"),
    "pikes": Term(
        N_("Pikes"),
        N_(
            "It adds a white die in melee against cavalry, and has Retaliation when cavalry "
            "attacks it."
        ),
        "U1",
    ),
    "stakes": Term(
        N_("Stakes"),
        N_(
            "As a bonus action it plants stakes: its area defends against melee with one more "
            "white die."
        ),
        "U1",
    ),
    "free_shot": Term(
        N_("Free shot"), N_("Once a round, it may shoot right after another player’s order."), "C9"
    ),
    "shields_disrupt": Term(
        N_("Hail of arrows"), N_("Shields on its attack dice count as Disrupts."), "U1"
    ),
    "shields_push": Term(N_("Buffet"), N_("Shields on its attack dice count as Pushes."), "U1"),
    "blanks_disrupt": Term(
        N_("Deadly gaze"), N_("Blanks on its attack dice count as Disrupts."), "U1"
    ),
    "lucky_blank": Term(
        N_("Grace"),
        N_("One of its blanks counts as a Disrupt in attack, and as a Shield in defence."),
        "U1",
    ),
    "hardy": Term(N_("Hardy"), N_("When it defends, it cancels one Disrupt."), "U1"),
    "earner": Term(N_("Shrewd"), N_("Once a turn, as a bonus action, it earns 1 XP."), "U1"),
    "fabled": Term(N_("Fabled"), N_("It earns a Legend token at the start of each round."), "U1"),
    "explorer": Term(
        N_("Explorer"),
        N_("On a blank map, it may spend a step to turn up a neighbouring hex."),
        "X11",
    ),
    "burner": Term(N_("Grove-burner"), N_("It may attack mandrake groves."), "W11"),
}
