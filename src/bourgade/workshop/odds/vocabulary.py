"""The words of the dice notation, in English and French, without accents or capitals."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from bourgade.core.dice import BLACK, DOOM, PURPLE, RED, WHITE, YELLOW
from bourgade.text.grammar import _
from bourgade.text.locale import LANGUAGES, speaking
from bourgade.village.rules.traits import BOONS, TRAITS
from bourgade.village.words import traits
from bourgade.workshop.odds.cards import Cards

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
        "charging": "charge, charging, en charge",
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

GIVING = ("with", "avec")  # The words that put a trait on the unit before them.
# A unit's id in brackets names it whatever its name.
TOKEN = re.compile(r"\[[^\[\]]+\]|[0-9]+(?:\.[0-9]+)?|[^\W0-9_]+|[^\s_'’]")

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


def tokens_of(text: str) -> list[str]:
    return TOKEN.findall(plain(text))


class Vocabulary:
    """Every word of the notation by its key, for the units of some cards."""

    def __init__(self, cards: Cards) -> None:
        self.common: dict[str, Meaning] = {
            run_together(spelling): (sort, meaning)
            for sort, meanings in SPELLINGS.items()
            for meaning, spellings in meanings.items()
            for spelling in spellings.split(",")
        }
        self.traits: dict[str, str] = {}
        for trait in BOONS:
            names = [trait, *TRAITS[trait].spellings.split(",")]
            for language in LANGUAGES:
                with speaking(language):
                    names.append(_(traits.TRAITS[trait].name))
            self.traits |= dict.fromkeys(map(run_together, names), trait)
        # Two cards may share a name, as a hero's do.
        self.units: dict[str, list[str]] = {}
        self.longest = 6  # Tokens in a name.
        for kind in cards.kinds:
            for name in {kind, *cards.spellings(kind)}:
                tokens = tokens_of(name)
                self.longest = max(self.longest, len(tokens))
                for key in {"".join(tokens), run_together(name)}:
                    if kind not in self.units.setdefault(key, []):
                        self.units[key].append(kind)
        ids = Counter(map(run_together, cards.kinds))
        self.units |= {run_together(k): [k] for k in cards.kinds if ids[run_together(k)] == 1}
        self.units |= {f"[{plain(kind)}]": [kind] for kind in cards.kinds}


@lru_cache(maxsize=16)
def vocabulary(cards: Cards) -> Vocabulary:
    return Vocabulary(cards)
