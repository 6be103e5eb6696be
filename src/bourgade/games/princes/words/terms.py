"""What the things of the Princes' game are called and are for, each with its rule."""

from bourgade.text.grammar import Nn_
from bourgade.text.locale import N_
from bourgade.text.nouns import Noun
from bourgade.text.part import Term

NOUNS = {
    "kind": {
        "queen": Noun(N_("Queen"), Nn_("the Queen", "{count} Queens")),
        "prince": Noun(N_("Prince"), Nn_("a Prince", "{count} Princes")),
    },
    "token": {
        "banners": Noun(N_("Banners"), Nn_("{count} banner", "{count} banners")),
    },
    "terrain": {
        "mountain": Noun(N_("Mountain"), Nn_("a mountain", "{count} mountains")),
        "sea": Noun(N_("Sea"), Nn_("the sea", "{count} sea hexes")),
    },
}

ROLES = {
    "queen": (
        N_("She never explores. The closer her Princes stay to her, the farther they go."),
        "Q2",
    ),
    "prince": (
        N_("He explores and plants banners. His points depend on how far he is from his Queen."),
        "Q3",
    ),
}


TERRAINS = {
    "plain": (N_("Land, where a banner may be planted."), "Q6"),
    "mountain": (N_("Land, where a banner is worth more than on a plain."), "Q6"),
    "sea": (N_("Putting to sea, or landing, takes a Prince’s whole move."), "X6"),
    "hidden": (N_("A Prince next to it may spend a point to turn it up."), "X5"),
}


PIECES = {
    "banner": (N_("Scores for its owner, and closes the hex to rivals."), "Q4"),
}


TOKENS = {
    "banners": (N_("The banners still to be planted."), "Q4"),
}

POINTS = {
    "plain": Term(N_("Banners on plains"), N_("{plain} for each banner on a plain."), "Q6"),
    "mountain": Term(
        N_("Banners on mountains"), N_("{mountain} for each banner on a mountain."), "Q6"
    ),
    "islands": Term(
        N_("Islands"),
        N_("{island} for each separate stretch of face-up land with a banner of yours."),
        "Q6",
    ),
}


SIDES = {
    "court": Term(N_("Court"), N_("A Queen and her Princes, out to claim new land."), "Q1"),
}
