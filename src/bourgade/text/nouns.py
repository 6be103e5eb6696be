"""What each thing is called: as a heading, and counted inside a sentence."""

from typing import NamedTuple

from bourgade.text.grammar import Nn_
from bourgade.text.locale import N_


class Noun(NamedTuple):
    name: str
    counted: tuple[str, str]


KINDS = {
    "any": Noun(N_("Any unit"), Nn_("a unit", "{count} units")),
    "peasants": Noun(N_("Peasants"), Nn_("a Peasant", "{count} Peasants")),
    "pikemen": Noun(N_("Pikemen"), Nn_("a Pikeman", "{count} Pikemen")),
    "archers": Noun(N_("Archers"), Nn_("an Archer", "{count} Archers")),
    "short_bows": Noun(N_("Short bows"), Nn_("a Short-bowman", "{count} Short-bowmen")),
    "sergeants": Noun(N_("Sergeants"), Nn_("a Sergeant", "{count} Sergeants")),
    "knights": Noun(N_("Knights"), Nn_("a Knight", "{count} Knights")),
    "wolves": Noun(N_("Wolves"), Nn_("the Wolves", "{count} packs of Wolves")),
    "plague_bearers": Noun(
        N_("Plague-bearers"), Nn_("the Plague-bearers", "{count} bands of Plague-bearers")
    ),
    "dogs": Noun(N_("Dogs"), Nn_("a pack of Dogs", "{count} packs of Dogs")),
    "cart": Noun(N_("Cart"), Nn_("a cart", "{count} carts")),
    "burgher": Noun(N_("Burgher"), Nn_("the Burgher", "{count} Burghers")),
    "griffin": Noun(N_("Griffin"), Nn_("the Griffin", "{count} Griffins")),
    "cockatrice": Noun(N_("Cockatrice"), Nn_("the Cockatrice", "{count} Cockatrices")),
    "unicorn": Noun(N_("Unicorn"), Nn_("the Unicorn", "{count} Unicorns")),
    "sheep": Noun(N_("Sheep"), Nn_("a sheep", "{count} sheep")),
    "ox": Noun(N_("Ox"), Nn_("an ox", "{count} oxen")),
    "horse": Noun(N_("Horse"), Nn_("a horse", "{count} horses")),
    "dog": Noun(N_("Dog"), Nn_("a dog", "{count} dogs")),
}

ANIMALS = {animal: KINDS[animal] for animal in ("sheep", "ox", "horse", "dog")}

CIVILIANS = {
    "merchant": Noun(N_("Merchant"), Nn_("the Merchant", "{count} Merchants")),
    "blacksmith": Noun(N_("Blacksmith"), Nn_("the Blacksmith", "{count} Blacksmiths")),
    "soothsayer": Noun(N_("Soothsayer"), Nn_("the Soothsayer", "{count} Soothsayers")),
    "noble_lady": Noun(N_("Noble Lady"), Nn_("the Noble Lady", "{count} Noble Ladies")),
    "burgher": Noun(N_("Town Burgher"), Nn_("the town Burgher", "{count} town Burghers")),
    "priest": Noun(N_("Priest"), Nn_("the Priest", "{count} Priests")),
}

PIECES = {
    "tree": Noun(N_("Tree"), Nn_("a tree", "{count} trees")),
    "bush": Noun(N_("Bush"), Nn_("a bush", "{count} bushes")),
    "grove": Noun(N_("Mandrake grove"), Nn_("a mandrake grove", "{count} mandrake groves")),
    "rock": Noun(N_("Rock"), Nn_("a rock", "{count} rocks")),
    "wall": Noun(N_("Wall"), Nn_("a wall", "{count} walls")),
    "church": Noun(N_("Church"), Nn_("the church", "{count} churches")),
    "cottage": Noun(N_("Cottage"), Nn_("a cottage", "{count} cottages")),
    "small_house": Noun(N_("Small house"), Nn_("a small house", "{count} small houses")),
    "big_house": Noun(N_("Big house"), Nn_("a big house", "{count} big houses")),
    "tent": Noun(N_("Tent"), Nn_("a tent", "{count} tents")),
    "campfire": Noun(N_("Campfire"), Nn_("a campfire", "{count} campfires")),
    "rally": Noun(N_("Rally point"), Nn_("a rally point", "{count} rally points")),
    "well": Noun(N_("Well"), Nn_("the well", "{count} wells")),
    "stable": Noun(N_("Stable"), Nn_("the stable", "{count} stables")),
    "mill": Noun(N_("Mill"), Nn_("the mill", "{count} mills")),
    "wooden_bridge": Noun(N_("Wooden bridge"), Nn_("a wooden bridge", "{count} wooden bridges")),
    "stone_bridge": Noun(N_("Stone bridge"), Nn_("a stone bridge", "{count} stone bridges")),
    "stakes": Noun(N_("Stakes"), Nn_("a row of stakes", "{count} rows of stakes")),
    "mist": Noun(N_("Thick mist"), Nn_("a bank of mist", "{count} banks of mist")),
    "banner": Noun(N_("Banner"), Nn_("a banner", "{count} banners")),
    "civilian": Noun(N_("Civilian"), Nn_("a civilian", "{count} civilians")),
    "animal_mark": Noun(N_("Pasture"), Nn_("a pasture", "{count} pastures")),
    "civilian_mark": Noun(
        N_("Civilian’s place"), Nn_("a civilian’s place", "{count} civilians’ places")
    ),
    "cart": KINDS["cart"],
    **ANIMALS,
    **CIVILIANS,
}

ORDERS = {
    "activation": Noun(N_("Activation"), Nn_("an Activation order", "{count} Activation orders")),
    "charge": Noun(N_("Charge"), Nn_("a Charge order", "{count} Charge orders")),
    "interruption": Noun(
        N_("Interruption"), Nn_("an Interruption order", "{count} Interruption orders")
    ),
    "reactivation": Noun(
        N_("Reactivation"), Nn_("a Reactivation order", "{count} Reactivation orders")
    ),
}

TOKENS = {
    "xp": Noun(N_("XP"), Nn_("{count} XP", "{count} XP")),
    "legend": Noun(N_("Legend token"), Nn_("{count} Legend token", "{count} Legend tokens")),
    "card": Noun(N_("Legend card"), Nn_("a Legend card", "{count} Legend cards")),
    "points": Noun(N_("Points"), Nn_("{count} point", "{count} points")),
    "wheat": Noun(N_("Wheat"), Nn_("{count} wheat", "{count} wheat")),
    "wood": Noun(N_("Wood"), Nn_("{count} wood", "{count} wood")),
    "stone": Noun(N_("Stone"), Nn_("{count} stone", "{count} stone")),
    "fish": Noun(N_("Fish"), Nn_("{count} fish", "{count} fish")),
    "flour": Noun(N_("Flour"), Nn_("{count} flour", "{count} flour")),
    "sheep": Noun(N_("Sheep"), Nn_("{count} sheep", "{count} sheep")),
    "ox": Noun(N_("Ox"), Nn_("{count} ox", "{count} oxen")),
    "horse": Noun(N_("Horse"), Nn_("{count} horse", "{count} horses")),
    "dog": Noun(N_("Dog"), Nn_("{count} dog", "{count} dogs")),
}

TERRAINS = {
    "plain": Noun(N_("Plain"), Nn_("a plain", "{count} plains")),
    "field": Noun(N_("Field"), Nn_("a field", "{count} fields")),
    "village": Noun(N_("Village"), Nn_("a village", "{count} villages")),
    "forest": Noun(N_("Forest"), Nn_("a forest", "{count} forests")),
    "marsh": Noun(N_("Marsh"), Nn_("a marsh", "{count} marshes")),
    "rocky": Noun(N_("Rocky ground"), Nn_("rocky ground", "{count} patches of rocky ground")),
    "hill": Noun(N_("Hill"), Nn_("a hill", "{count} hills")),
    "river": Noun(N_("River"), Nn_("the river", "{count} stretches of river")),
    "ford": Noun(N_("Ford"), Nn_("a ford", "{count} fords")),
    "hidden": Noun(N_("Unexplored"), Nn_("an unexplored hex", "{count} unexplored hexes")),
}

DICE = {
    "black": Noun(N_("Black die"), Nn_("{count} black die", "{count} black dice")),
    "red": Noun(N_("Red die"), Nn_("{count} red die", "{count} red dice")),
    "yellow": Noun(N_("Yellow die"), Nn_("{count} yellow die", "{count} yellow dice")),
    "white": Noun(N_("White die"), Nn_("{count} white die", "{count} white dice")),
    "purple": Noun(N_("Purple die"), Nn_("{count} purple die", "{count} purple dice")),
    "doom": Noun(N_("Doom die"), Nn_("{count} doom die", "{count} doom dice")),
}

FACES = {
    "kill": Noun(N_("Kill"), Nn_("{count} Kill", "{count} Kills")),
    "disrupt": Noun(N_("Disrupt"), Nn_("{count} Disrupt", "{count} Disrupts")),
    "push": Noun(N_("Push"), Nn_("{count} Push", "{count} Pushes")),
    "shield": Noun(N_("Shield"), Nn_("{count} Shield", "{count} Shields")),
    "blank": Noun(N_("Blank"), Nn_("{count} blank", "{count} blanks")),
    "trample": Noun(N_("Trample"), Nn_("{count} Trample", "{count} Tramples")),
    "death": Noun(N_("Death"), Nn_("{count} Death", "{count} Deaths")),
    "rally": Noun(N_("Rally"), Nn_("{count} Rally", "{count} Rallies")),
    "delayed_rally": Noun(
        N_("Delayed Rally"), Nn_("{count} Delayed Rally", "{count} Delayed Rallies")
    ),
}

# A designer's name has no article and no plural, unless it is one of these.
FAMILIAR = [
    Noun(N_("Captain"), Nn_("the Captain", "{count} Captains")),
    Noun(N_("Veteran Captain"), Nn_("the Veteran Captain", "{count} Veteran Captains")),
    Noun(N_("Constable"), Nn_("the Constable", "{count} Constables")),
    Noun(
        N_("Constable triumphant"), Nn_("the triumphant Constable", "{count} triumphant Constables")
    ),
    Noun(N_("Foot Knights"), Nn_("a Foot Knight", "{count} Foot Knights")),
    Noun(N_("Halberdiers"), Nn_("a Halberdier", "{count} Halberdiers")),
    Noun(N_("Crossbowmen"), Nn_("a Crossbowman", "{count} Crossbowmen")),
    Noun(N_("Town Militia"), Nn_("a Town Militiaman", "{count} Town Militiamen")),
    Noun(N_("Gentry Knights"), Nn_("a Gentry Knight", "{count} Gentry Knights")),
    Noun(N_("Angel"), Nn_("an Angel", "{count} Angels")),
    Noun(N_("Skeletons"), Nn_("a Skeleton", "{count} Skeletons")),
    Noun(N_("Ghosts"), Nn_("a Ghost", "{count} Ghosts")),
    Noun(N_("War Hounds"), Nn_("a pack of War Hounds", "{count} packs of War Hounds")),
    Noun(N_("Bonesetter"), Nn_("the Bonesetter", "{count} Bonesetters")),
    Noun(N_("Hunter"), Nn_("the Hunter", "{count} Hunters")),
    Noun(N_("Peasant Militia"), Nn_("a Militiaman", "{count} Militiamen")),
    Noun(N_("Barricade"), Nn_("a barricade", "{count} barricades")),
    Noun(N_("Hedge"), Nn_("a hedge", "{count} hedges")),
    Noun(N_("Tower"), Nn_("a tower", "{count} towers")),
    Noun(N_("Gate"), Nn_("the gate", "{count} gates")),
    Noun(N_("Rampart"), Nn_("a rampart", "{count} ramparts")),
    Noun(N_("Blaze"), Nn_("a blaze", "{count} blazes")),
    Noun(N_("Tracks"), Nn_("a set of tracks", "{count} sets of tracks")),
    Noun(N_("Bombard"), Nn_("the Bombard", "{count} Bombards")),
    Noun(N_("Trebuchet"), Nn_("the Trebuchet", "{count} Trebuchets")),
    Noun(N_("Sappers"), Nn_("a Sapper", "{count} Sappers")),
    *KINDS.values(),
    CIVILIANS["soothsayer"],
    CIVILIANS["blacksmith"],
    CIVILIANS["priest"],
    CIVILIANS["merchant"],
]

CARDS = {
    "forced_march": N_("Forced march"),
    "second_wind": N_("Second wind"),
    "onslaught": N_("Onslaught"),
    "watchfulness": N_("Watchfulness"),
    "sure_blow": N_("Sure blow"),
    "insight": N_("Insight"),
    "good_year": N_("Good year"),
    "silver_tongue": N_("Silver tongue"),
    "many_hands": N_("Many hands"),
    "volunteers": N_("Volunteers"),
    "healing_herbs": N_("Healing herbs"),
    "thick_mist": N_("Thick mist"),
    "plunder": N_("Plunder"),
}

COUNCIL = {
    "activation": N_("Muster"),
    "charge": N_("Call to arms"),
    "interruption": N_("Lookout"),
    "reactivation": N_("Fresh orders"),
    "legend": N_("Old tales"),
    "experience": N_("Hard lessons"),
}

NOUNS = {
    "kind": KINDS,
    "piece": PIECES,
    "order": ORDERS,
    "token": TOKENS,
    "civilian": CIVILIANS,
    "terrain": TERRAINS,
    "die": DICE,
    "face": FACES,
}
TITLES = {"card": CARDS, "council": COUNCIL}
