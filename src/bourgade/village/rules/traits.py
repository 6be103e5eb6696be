"""The traits that a unit's card can have. Each is declared here.

Those that only change a fight's dice are names for rows of `powers.TRAIT_POWERS`.
"""

from __future__ import annotations

from typing import Final


class Trait:
    def __init__(
        self, rule: str, spellings: str, ranked: bool = False, in_fights: bool = False
    ) -> None:
        self.rule = rule
        self.spellings = spellings  # The other ways that a file may write it.
        self.ranked = ranked  # Whether it takes a number, as Terror 2 does.
        self.in_fights = in_fights  # Whether it matters in fights alone, so that it can be granted.


TRAITS: Final = {
    "support": Trait("T2", "soutien", in_fights=True),
    "retaliation": Trait("T1", "riposte", in_fights=True),
    "dodge": Trait("T3", "esquive", in_fights=True),
    "feint": Trait("T4", "feinte", in_fights=True),
    "slayer": Trait("T6", "pourfendeur", in_fights=True),
    "targeting": Trait("T7", "ciblage", in_fights=True),
    "legendary": Trait("T8", "légendaire"),
    "heal": Trait("T9", "soin"),
    "charge": Trait("C14", "charge"),
    "big": Trait("C4", "grande taille"),
    "pikes": Trait("U1", "piques", in_fights=True),
    "stakes": Trait("U1", "pieux"),
    "free_shot": Trait("C9", "tir gratuit"),
    "shields_disrupt": Trait("U1", "hail of arrows, pluie de flèches", in_fights=True),
    "shields_push": Trait("U1", "buffet, coup d'aile", in_fights=True),
    "blanks_disrupt": Trait("U1", "deadly gaze, regard mortel", in_fights=True),
    "lucky_blank": Trait("U1", "grace", in_fights=True),
    "hardy": Trait("U1", "endurance", in_fights=True),
    "earner": Trait("U1", "shrewd, sens des affaires"),
    "fabled": Trait("U1", "créature de légende"),
    "explorer": Trait("X11", "explorateur"),
    "burner": Trait("W11", "grove-burner, brûle-bosquet"),
    "parry": Trait("U2", "parade", in_fights=True),
    "cohesion": Trait("U2", "cohésion", in_fights=True),
    "bodyguard": Trait("U2", "garde du corps", in_fights=True),
    "ruthless": Trait("U2", "cruel", in_fights=True),
    "prayer": Trait("U2", "prière"),
    "survival": Trait("U2", "survie", in_fights=True),
    "halberds": Trait("U2", "hallebardes", in_fights=True),
    "steadfast": Trait("U2", "inébranlable", in_fights=True),
    "armed": Trait("U2", "well armed, bien armé", in_fights=True),
    "screen": Trait("U2", "écran"),
    "elusive": Trait("U2", "insaisissable"),
    "pursuit": Trait("U2", "poursuite"),
    "restraint": Trait("U2", "retenue"),
    "impetuous": Trait("U4", "impétueux"),
    "charisma": Trait("U4", "charisme"),
    "rallying": Trait("U4", "ralliement"),
    "reroll": Trait("U4", "relance"),
    "immortal": Trait("U4", "immortel"),
    "immobile": Trait("U2", "immobile"),
    "fireproof": Trait("U4", "ignifuge, ignifugé"),
    "engineer": Trait("U4", "ingénieur"),
    "carrier": Trait("U4", "porteur"),
    "terror": Trait("T5", "terreur", ranked=True),
    "celerity": Trait("C12", "célérité", ranked=True),
    "leap": Trait("C13", "bond", ranked=True),
}
# Boons are the traits that are granted for a fight: a list with a set of units for each of these.
BOONS: Final = [name for name, trait in TRAITS.items() if trait.in_fights]
FOR_MOVES: Final = ["charge", "celerity"]  # A card can grant these too, for an activation.
GRANTED_STEPS: Final = 2  # The Celerity that is granted.


class Traits:
    """The slots that have each trait, as fields, which are quicker to read than a table."""

    def __init__(self, having: dict[str, int]) -> None:
        self.having = having
        self.big = having["big"]
        self.bodyguard = having["bodyguard"]
        self.carrier = having["carrier"]
        self.charge = having["charge"]
        self.cohesion = having["cohesion"]
        self.dodge = having["dodge"]
        self.earner = having["earner"]
        self.elusive = having["elusive"]
        self.engineer = having["engineer"]
        self.explorer = having["explorer"]
        self.fabled = having["fabled"]
        self.feint = having["feint"]
        self.fireproof = having["fireproof"]
        self.free_shot = having["free_shot"]
        self.heal = having["heal"]
        self.immortal = having["immortal"]
        self.impetuous = having["impetuous"]
        self.immobile = having["immobile"]
        self.leap = having["leap"]
        self.legendary = having["legendary"]
        self.parry = having["parry"]
        self.prayer = having["prayer"]
        self.pursuit = having["pursuit"]
        self.rallying = having["rallying"]
        self.reroll = having["reroll"]
        self.restraint = having["restraint"]
        self.ruthless = having["ruthless"]
        self.screen = having["screen"]
        self.slayer = having["slayer"]
        self.stakes = having["stakes"]
        self.support = having["support"]
        self.survival = having["survival"]
        self.targeting = having["targeting"]
        self.terror = having["terror"]
