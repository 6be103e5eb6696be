"""What a simulation counts in the Wild Beasts."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bourgade.core.game import Json
from bourgade.core.trace import Trace
from bourgade.text.gauges import CountedDeed, Gauge, Reading
from bourgade.text.locale import N_
from bourgade.village.gauges import VillageGauges, only_walks, orders

BEASTS = ("griffin", "cockatrice")
LIVESTOCK = ("sheep", "ox", "horse")


class BeastsGauges(VillageGauges):
    gauges: Mapping[str, Gauge] = {
        "animals_alive": Gauge(N_("Animals alive after round 1")),
        "animals_stabled": Gauge(N_("Animals stabled by the end")),
        "sheep_stabled": Gauge(N_("Sheep stabled by the end")),
        "ox_stabled": Gauge(N_("Oxen stabled by the end")),
        "horse_stabled": Gauge(N_("Horses stabled by the end")),
        "animals_left": Gauge(N_("Animals alive at the end")),
        "beasts_out": Gauge(N_("Beasts eliminated")),
        "driving": Gauge(N_("Orders that drive animals")),
        "walking_undriven": Gauge(N_("Orders that only walk, and drive no animal")),
        **VillageGauges.gauges,
    }
    deeds: Mapping[str, CountedDeed] = {
        **VillageGauges.deeds,
        "trample": CountedDeed(N_("Scenery trampled"), "trample"),
        "devour": CountedDeed(N_("Animal devoured"), "devoured"),
        "herd": CountedDeed(N_("Herd order"), "herd"),
        "stable": CountedDeed(N_("Animals stabled"), "stable"),
        "unicorn": CountedDeed(N_("Unicorn called"), "unicorn"),
        "eat_grove": CountedDeed(N_("Grove eaten"), "eat_grove"),
        "burn": CountedDeed(N_("Grove destroyed"), "burn", only_if="burnt"),
        "eliminated": CountedDeed(N_("Side eliminated"), "eliminated"),
    }

    def read(self, game: Trace) -> dict[str, Reading]:
        animals = {name for name, kind in game.layout["kinds"].items() if kind["type"] == "animal"}

        def animals_in(events: Iterable[Json], name: str) -> int:
            kinds = [kind for event in events if event["event"] == name for kind in event["kinds"]]
            return sum(kind in animals for kind in kinds)

        units = [unit for unit in game.opening["units"] if unit["at"] in game.opening["areas"]]
        herd = sum(unit["kind"] in animals for unit in units)
        fielded = Counter(unit["kind"] for unit in units)
        stabled = Counter(kind for event in game.named("stable") for kind in event["kinds"])
        beasts = {unit["seat"] for unit in units if unit["kind"] in BEASTS}
        out = {event["seat"] for event in game.named("eliminated")}
        played = list(orders(game))
        undriven = [order for order in played if not animals_in(order, "move")]
        return {
            "animals_alive": (herd - animals_in(game.until(1), "destroyed"), herd),
            "animals_stabled": (animals_in(game.events, "stable"), herd),
            **{f"{kind}_stabled": (stabled[kind], fielded[kind]) for kind in LIVESTOCK},
            "animals_left": (herd - animals_in(game.events, "destroyed"), herd),
            "beasts_out": (len(beasts & out), len(beasts)),
            "driving": (len(played) - len(undriven), len(played)),
            "walking_undriven": (sum(map(only_walks, undriven)), len(played)),
            **super().read(game),
        }


PART = BeastsGauges()
