"""The words of a scenario file, and the other ways that people spell them."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from functools import lru_cache

from bourgade.schema.problems import _, listed

TERRAINS = ("plain", "field", "village", "forest", "marsh", "rocky", "hill")
SCENERY = ("tree", "bush", "rock", "wall", "church", "cottage", "small_house", "big_house")
PIECES = {
    "harbour": (*SCENERY, "animal", "civilian"),
    "beasts": (*SCENERY, "well", "stable", "rally"),
}
RANKED_TRAITS = ("terror", "celerity", "leap")
TRAITS = (
    *("support", "retaliation", "dodge", "feint", "slayer", "targeting", "legendary", "heal"),
    *("charge", "big", "pikes", "stakes", "free_shot", "shields_disrupt", "shields_push"),
    *("blanks_disrupt", "lucky_blank", "hardy", "earner", "fabled", "explorer", "burner"),
    *RANKED_TRAITS,
)
DIE_LETTERS = {"black": "K", "red": "R", "yellow": "Y", "white": "W", "purple": "G"}

_TROOPS = ("peasants", "pikemen", "archers", "short_bows", "sergeants", "knights", "wolves")
_CARDS = ("forced_march", "second_wind", "onslaught", "watchfulness", "sure_blow", "insight")
# The ids that have a picture and a name of their own. A designer may add others.
UNITS = {
    "harbour": (*_TROOPS, "plague_bearers", "dogs", "cart", "burgher"),
    "beasts": (*_TROOPS, "unicorn", "griffin", "cockatrice", "sheep", "ox", "horse", "dog"),
}
CARDS = {
    "harbour": (*_CARDS, "good_year", "silver_tongue", "many_hands", "volunteers"),
    "beasts": (*_CARDS, "healing_herbs", "thick_mist"),
}

SPELLINGS = {
    # Scenarios and keys
    "harbour": "harbor, port, le port",
    "beasts": "bêtes, bêtes sauvages, wild beasts",
    "defence": "defense",
    # Terrain and edges
    "plain": "plains, plaine",
    "field": "fields, champ, champs",
    "forest": "forêt",
    "marsh": "marais, marécage, swamp",
    "rocky": "rocky ground, rocaille, rocailles",
    "hill": "hills, colline",
    "mountain": "montagne",
    "sea": "mer",
    "n": "north, nord",
    "ne": "north-east, nord-est",
    "se": "south-east, sud-est",
    "s": "south, sud",
    "sw": "south-west, sud-ouest, so",
    "nw": "north-west, nord-ouest, no",
    # Pieces
    "tree": "arbre",
    "bush": "buisson, grove, mandrake grove, bosquet, bosquet de mandragore",
    "rock": "rocher",
    "wall": "mur, muret",
    "church": "église",
    "cottage": "chaumière",
    "small_house": "petite maison",
    "big_house": "grande maison",
    "civilian": "civil",
    "well": "puits",
    "stable": "étable",
    "rally": "rally point, ralliement, point de ralliement",
    "bank": "banks, berge, berges",
    "bridge": "bridges, pont, ponts",
    "mill": "moulin",
    "wooden_bridge": "pont de bois, pont en bois",
    "stone_bridge": "pont de pierre, pont en pierre",
    "ford": "gué",
    "tent": "tente",
    "campfire": "feu de camp",
    # Units, sides and civilians
    "peasants": "peasant, paysan, paysans",
    "pikemen": "pikeman, piquier, piquiers",
    "archers": "archer",
    "short_bows": "arc court, arcs courts, archers arc court, archers à arc court",
    "sergeants": "sergeant, sergent, sergents, sergents d'armes",
    "knights": "knight, chevalier, chevaliers, chevaliers montés",
    "wolves": "wolf, loup, loups",
    "plague_bearers": "pestiféré, pestiférés",
    "dogs": "dog, chien, chiens",
    "dog": "dogs, chien, chiens",
    "cart": "charrette, chariot",
    "burgher": "bourgeois",
    "unicorn": "licorne",
    "griffin": "griffon",
    "cockatrice": "cocatrix",
    "sheep": "mouton, moutons",
    "ox": "oxen, bœuf, bœufs",
    "horse": "horses, cheval, chevaux",
    "villagers": "villageois",
    "infantry": "infanterie",
    "cavalry": "cavalerie",
    "flying": "volant, volante",
    "direct": "tendu",
    "arcing": "en cloche",
    "merchant": "marchande",
    "blacksmith": "forgeron",
    "soothsayer": "devin",
    "noble_lady": "noble dame",
    "priest": "prêtre",
    # Tokens, traits and dice
    "wheat": "blé",
    "wood": "bois",
    "stone": "pierre",
    "fish": "poisson",
    "flour": "farine",
    "legend": "légende",
    "support": "soutien",
    "retaliation": "riposte",
    "dodge": "esquive",
    "feint": "feinte",
    "targeting": "ciblage",
    "legendary": "légendaire",
    "heal": "soin",
    "slayer": "pourfendeur",
    "big": "grande taille",
    "pikes": "piques",
    "stakes": "pieux",
    "free_shot": "tir gratuit",
    "shields_disrupt": "hail of arrows, pluie de flèches",
    "shields_push": "buffet, coup d'aile",
    "blanks_disrupt": "deadly gaze, regard mortel",
    "lucky_blank": "grace",
    "hardy": "endurance",
    "earner": "shrewd, sens des affaires",
    "fabled": "créature de légende",
    "explorer": "explorateur",
    "burner": "grove-burner, brûle-bosquet",
    "terror": "terreur",
    "celerity": "célérité",
    "leap": "bond",
    "black": "k, n, noir, noirs",
    "red": "r, rouge, rouges",
    "yellow": "y, j, jaune, jaunes",
    "white": "w, blanc, blancs",
    "purple": "g, violet, violets",
    "true": "yes, vrai, oui",
    "false": "no, faux, non",
}


def identifier(word: str) -> str:
    """A word in lower case, with no accents and with `_` between its parts.

    >>> identifier(" Sergents d’Armes ")
    'sergents_d_armes'
    """
    letters = unicodedata.normalize("NFKD", word).casefold().replace("œ", "oe")
    bare = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return "_".join(re.findall(r"[^\s_'’‐–—-]+", bare))


@lru_cache(maxsize=256)
def _index(known: tuple[str, ...]) -> dict[str, str]:
    others = {
        _squashed(spelling): word
        for word in known
        if word in SPELLINGS
        for spelling in SPELLINGS[word].split(",")
    }
    return others | {_squashed(word): word for word in known}


@lru_cache(maxsize=4096)
def _squashed(word: str) -> str:
    return identifier(word).replace("_", "")


def recognise(word: str, known: Collection[str]) -> str | None:
    """The known word that this one is a spelling of."""
    return word if word in known else _index(tuple(known)).get(_squashed(word))


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that this one is most likely a slip for."""
    index = _index(tuple(known))
    close = get_close_matches(_squashed(word[:60]), index, n=1, cutoff=0.7)
    return index[close[0]] if close else None


def advice(guess: str | None, known: Collection[str]) -> str:
    """The fix for an unknown word."""
    if guess:
        return _('Did you mean "{word}"?').format(word=guess)
    if not known:
        return _("Remove it.")
    return _("Use one of: {words}.").format(words=listed(known))
