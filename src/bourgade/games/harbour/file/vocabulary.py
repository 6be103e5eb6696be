"""The words of a harbour file, and the other ways that people spell them."""

from bourgade.schema.vocabulary import CARDS, SCENERY, TROOPS, Vocabulary

VOCABULARY = Vocabulary(
    pieces=(*SCENERY, "animal", "civilian"),
    units=(*TROOPS, "plague_bearers", "dogs", "cart", "burgher"),
    cards=(*CARDS, "good_year", "silver_tongue", "many_hands", "volunteers", "plunder"),
    goods=("wheat", "wood", "stone", "sheep", "ox", "horse", "fish", "flour", "dog"),
    reserved=("holds", "devoured", "contaminated", "civilian"),
    spellings={
        "harbour": "harbor, port, le port",
        "civilian": "civil",
        "plunder": "pillage",
        "bank": "banks, berge, berges",
        "bridge": "bridges, pont, ponts",
        "tent": "tente",
        "campfire": "feu de camp",
        "plague_bearers": "pestiféré, pestiférés",
        "dogs": "dog, chien, chiens",
        "cart": "charrette, chariot",
        "burgher": "bourgeois",
        "merchant": "marchande",
        "blacksmith": "forgeron",
        "soothsayer": "devin",
        "noble_lady": "noble dame",
        "priest": "prêtre",
        "wheat": "blé",
        "wood": "bois",
        "stone": "pierre",
        "fish": "poisson",
        "flour": "farine",
    },
)
