"""The words of a Wild Beasts file, and the other ways that people spell them."""

from bourgade.schema.vocabulary import CARDS, SCENERY, TROOPS, Vocabulary

VOCABULARY = Vocabulary(
    pieces=(*SCENERY, "well", "stable", "rally"),
    units=(*TROOPS, "unicorn", "griffin", "cockatrice", "sheep", "ox", "horse", "dog"),
    cards=(*CARDS, "healing_herbs", "thick_mist"),
    sides=("villagers", "griffin", "cockatrice"),
    reserved=("herds", "stable", "unicorn", "peasants", "devoured", "slain", "wounds"),
    spellings={
        "beasts": "bêtes, bêtes sauvages, wild beasts",
        "well": "puits",
        "stable": "étable",
        "rally": "rally point, ralliement, point de ralliement",
        "unicorn": "licorne",
        "griffin": "griffon",
        "cockatrice": "cocatrix",
        "villagers": "villageois",
    },
)
