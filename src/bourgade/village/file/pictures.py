"""The pictures that a designer's own things can have. `client/js/art/` draws them."""

from typing import Annotated

from pydantic import Field

from bourgade.schema.fields import labels
from bourgade.text.locale import N_

PICTURES = {
    # People and creatures
    "peasants": N_("Peasants"),
    "pikemen": N_("Pikemen"),
    "archers": N_("Archers"),
    "short_bows": N_("Short bows"),
    "sergeants": N_("Sergeants"),
    "knights": N_("Knights"),
    "halberdiers": N_("Halberdiers"),
    "captain": N_("Captain"),
    "queen": N_("Queen"),
    "prince": N_("Prince"),
    "burgher": N_("Burgher"),
    "merchant": N_("Merchant"),
    "blacksmith": N_("Blacksmith"),
    "soothsayer": N_("Soothsayer"),
    "noble_lady": N_("Noble Lady"),
    "priest": N_("Priest"),
    "plague_bearers": N_("Plague-bearers"),
    "wolves": N_("Wolves"),
    "dog": N_("Dog"),
    "griffin": N_("Griffin"),
    "cockatrice": N_("Cockatrice"),
    "unicorn": N_("Unicorn"),
    "sheep": N_("Sheep"),
    "ox": N_("Ox"),
    "horse": N_("Horse"),
    "cart": N_("Cart"),
    "werewolf": N_("Werewolf"),
    "bombard": N_("Bombard"),
    "trebuchet": N_("Trebuchet"),
    "ram": N_("Battering ram"),
    # Scenery
    "tree": N_("Tree"),
    "bush": N_("Bush"),
    "grove": N_("Mandrake grove"),
    "rock": N_("Rock"),
    "wall": N_("Wall"),
    "church": N_("Church"),
    "cottage": N_("Cottage"),
    "small_house": N_("Small house"),
    "big_house": N_("Big house"),
    "tent": N_("Tent"),
    "campfire": N_("Campfire"),
    "well": N_("Well"),
    "stable": N_("Stable"),
    "mill": N_("Mill"),
    "stakes": N_("Stakes"),
    "mist": N_("Thick mist"),
    "tower": N_("Tower"),
    "rampart": N_("Rampart"),
    "gate": N_("Gate"),
    "ladder": N_("Ladder"),
    "banner": N_("Banner"),
    # Things
    "wheat": N_("Wheat"),
    "wood": N_("Wood"),
    "stone": N_("Stone"),
    "fish": N_("Fish"),
    "flour": N_("Flour"),
    "coin": N_("Coin"),
    "chest": N_("Chest"),
    "bell": N_("Bell"),
    "flame": N_("Flame"),
    "sword": N_("Sword"),
    "crown": N_("Crown"),
    "ship": N_("Ship"),
    "moon": N_("Moon"),
    "star": N_("Star"),
    "tracks": N_("Tracks"),
    "cleared": N_("Tick"),
}

Picture = Annotated[str, Field(json_schema_extra={"enum": [*PICTURES], **labels(**PICTURES)})]
