"""The words of the dice notation, in English and French, without accents or capitals."""

import re
import unicodedata
from functools import cache

from bourgade import load
from bourgade.core.dice import BLACK, DOOM, PURPLE, RED, WHITE, YELLOW
from bourgade.core.game import Json

LETTERS = {
    **dict.fromkeys("nk", BLACK),
    "r": RED,
    **dict.fromkeys("jy", YELLOW),
    **dict.fromkeys("bw", WHITE),
    "g": PURPLE,
    "d": DOOM,
}

# For each sort of word, its meanings and their spellings. A final s may be added to any of them.
SPELLINGS = {
    "die": {
        "black": "black, noir, noire",
        "red": "red, rouge",
        "yellow": "yellow, jaune",
        "white": "white, blanc, blanche",
        "purple": "purple, violet, violette, pourpre, mauve",
        "doom": "doom, destin",
    },
    "terrain": {
        "plain": "plain, plaine",
        "field": "field, champ",
        "village": "village",
        "forest": "forest, foret",
        "marsh": "marsh, marais, ford, gue",
        "rocky": "rocky, rocky ground, rocaille",
        "hill": "hill, colline",
        "river": "river, riviere",
    },
    "option": {
        "wall": "wall, mur, muret",
        "stakes": "stake, pieu, pieux",
        "sure_blow": "sure blow, coup sur, coup assure",
        "gigantic": "gigantic, gigantesque, gigantic attack, attaque gigantesque",
        "ranged": "shoot, shooting, ranged, tir",
        "melee": "melee, corps a corps",
    },
    "separator": {":": "v, versus, against, contre"},
    "filler": {
        "": "a, the, and, in, on, behind, with, die, dice, x, "
        "la, le, et, en, sur, dans, derriere, avec, de, du"
    },
    "unit": {
        "peasants": "peasant, paysan",
        "pikemen": "pikeman, pikemen, piquier",
        "archers": "archer",
        "short_bows": "short bow, arc court, arcs court, archer arc court, archers arc court, "
        "archer a arc court, archers a arc court",
        "sergeants": "sergeant, sergent, sergent d arme, sergents d arme",
        "knights": "knight, chevalier, chevalier monte, chevaliers monte",
        "wolves": "wolf, wolves, loup",
        "plague_bearers": "plague bearer, pestifere",
        "dogs": "dog, chien",
        "cart": "cart, charrette, chariot",
        "burgher": "burgher, bourgeois",
        "griffin": "griffin, griffon",
        "cockatrice": "cockatrice, cocatrix",
        "unicorn": "unicorn, licorne",
        "sheep": "sheep, mouton",
        "ox": "ox, oxen, boeuf",
        "horse": "horse, cheval, chevaux",
    },
}

Meaning = tuple[str, str]  # The sort of word, and which one it is.


def plain(text: str) -> str:
    """Text without capitals, accents, ligatures or typographic dashes.

    >>> plain("Bœuf – Forêt")
    'boeuf - foret'
    """
    text = unicodedata.normalize("NFKD", text).casefold().replace("œ", "oe").replace("×", " ")
    text = "".join(letter for letter in text if unicodedata.category(letter) not in ("Mn", "Cf"))
    return re.sub("[\u2010-\u2015\u2212]", "-", text)


def run_together(name: str) -> str:
    """The key under which a name is looked up, however its words are joined."""
    return re.sub(r"[\W_]+", "", plain(name))


def vocabulary(kinds: Json | None) -> dict[str, Meaning]:
    """Every word by its key, with the ids and names of a scenario's own units."""
    words = {
        run_together(spelling): (sort, meaning)
        for sort, meanings in SPELLINGS.items()
        for meaning, spellings in meanings.items()
        for spelling in spellings.split(",")
    }
    for kind, card in (kinds or {}).items():
        for name in (kind, *(card["name"] or {}).values()):
            words[run_together(name)] = ("unit", kind)
    return words


@cache
def built_in_kinds() -> Json:
    """The units of both Village scenarios."""
    kinds = {**load("harbour").layout()["kinds"], **load("beasts").layout()["kinds"]}
    return {kind: kinds[kind] for kind in SPELLINGS["unit"] if kind in kinds}
