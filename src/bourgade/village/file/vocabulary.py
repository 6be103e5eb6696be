"""The words of the files of Village games, and the other ways that people spell them."""

from bourgade.schema.vocabulary import Vocabulary
from bourgade.village.rules import traits

TERRAINS = ("plain", "field", "village", "forest", "marsh", "rocky", "hill")
SCENERY = ("tree", "bush", "rock", "wall", "church", "cottage", "small_house", "big_house")
TRAITS = tuple(traits.TRAITS)
RANKED_TRAITS = tuple(name for name in TRAITS if traits.TRAITS[name].ranked)
DIE_LETTERS = {"black": "K", "red": "R", "yellow": "Y", "white": "W", "purple": "G"}

TROOPS = ("peasants", "pikemen", "archers", "short_bows", "sergeants", "knights", "wolves")
GOODS = ("xp", "legend", "card", "activation", "charge", "interruption", "reactivation")
CARDS = ("forced_march", "second_wind", "onslaught", "watchfulness", "sure_blow", "insight")

SPELLINGS = {
    # Keys
    "defence": "defense",
    # Terrain and edges
    "plain": "plains, plaine",
    "field": "fields, champ, champs",
    "forest": "forêt",
    "marsh": "marais, marécage, swamp",
    "rocky": "rocky ground, rocaille, rocailles",
    "hill": "hills, colline",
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
    "mill": "moulin",
    "wooden_bridge": "pont de bois, pont en bois",
    "stone_bridge": "pont de pierre, pont en pierre",
    "ford": "gué",
    # Units
    "peasants": "peasant, paysan, paysans",
    "pikemen": "pikeman, piquier, piquiers",
    "archers": "archer",
    "short_bows": "arc court, arcs courts, archers arc court, archers à arc court",
    "sergeants": "sergeant, sergent, sergents, sergents d'armes",
    "knights": "knight, chevalier, chevaliers, chevaliers montés",
    "wolves": "wolf, loup, loups",
    "dog": "dogs, chien, chiens",
    "sheep": "mouton, moutons",
    "ox": "oxen, bœuf, bœufs",
    "horse": "horses, cheval, chevaux",
    "infantry": "infanterie",
    "cavalry": "cavalerie",
    "flying": "volant, volante",
    "animal": "animals, animaux",
    "good": "bien",
    "evil": "mal",
    "heroes": "hero, héros",
    "troops": "troop, troupe, troupes",
    "shooters": "shooter, tireur, tireurs",
    "direct": "tendu",
    "arcing": "en cloche",
    # Tokens, traits and dice
    "legend": "légende",
    **{name: trait.spellings for name, trait in traits.TRAITS.items()},
    "black": "k, n, noir, noirs",
    "red": "r, rouge, rouges",
    "yellow": "y, j, jaune, jaunes",
    "white": "w, blanc, blancs",
    "purple": "g, violet, violets",
    # Scripts
    "start": "début",
    "round": "manche",
    "turn": "tour",
    "here": "ici",
    "adjacent": "next to here, voisin, voisine, adjacente",
    "this": "this unit, cette unité",
    "civilians": "civils",
    "leave": "leaves",
    "break": "breaks, broken",
    "find": "finds, found",
    "anywhere": "partout, everywhere",
    "you": "vous",
    "rival": "rivals, enemy, enemies, adversaire, ennemi",
    "any": "all, anyone, everyone, tous",
    "enter": "enters",
    "defeat": "defeats, kill, kills",
    "fall": "falls",
}
VILLAGE = Vocabulary(spellings=SPELLINGS)
