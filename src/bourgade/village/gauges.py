"""What a report counts in any game of orders and fights."""

from collections.abc import Iterator, Mapping

from bourgade.core.game import Json
from bourgade.core.trace import Trace
from bourgade.text.gauges import Category, CountedDeed, Feature, Gauge, Gauges, Reading
from bourgade.text.locale import N_
from bourgade.village.rules.traits import TRAITS

EARLY_ROUNDS = 3
ORDERS = ("order", "herd")
# What ends an order, besides the next one.
BREAKS = ("turn", "camp", "round", "play", "buy_card", "end")
# What befalls units that do no more than walk.
ON_THE_WAY = ("command", "move", "roll", "halted", "turn_hex", "appear")
TRAIT_RULES = ("T1", "T2", "T3", "T4", "T5", "T6", "T7", "T9")  # Those that a log can cite.


def orders(game: Trace) -> Iterator[list[Json]]:
    """For each order played, the events of its own seat that it led to."""
    seat = None
    done: list[Json] = []
    for event in game.events:
        name = event["event"]
        # Another seat's attack is a free shot, which comes after the order.
        if name in ORDERS or name in BREAKS or (name == "attack" and event["seat"] != seat):
            if seat is not None:
                yield done
            seat, done = event["seat"] if name in ORDERS else None, []
        elif seat is not None and event["seat"] == seat:
            done.append(event)
    if seat is not None:
        yield done


def only_walks(order: list[Json]) -> bool:
    return bool(order) and all(event["event"] in ON_THE_WAY for event in order)


def fights(game: Trace) -> list[Json]:
    """The attacks on another side's units."""
    return [event for event in game.named("attack") if event["defender"] is not None]


class VillageGauges(Gauges):
    gauges: Mapping[str, Gauge] = {
        "walking": Gauge(N_("Orders that only walk")),
        "idle": Gauge(N_("Orders that do nothing")),
        "fights": Gauge(N_("Attacks on another side, in a game"), is_share=False),
        "games_with_fight": Gauge(N_("Games with an attack on another side")),
        "early_out": Gauge(N_("Games with a side out before round 4")),
        **Gauges.gauges,
    }
    categories: Mapping[str, Category] = {
        "card": Category(N_("Legend card played"), "card", "play", "card"),
        "council": Category(N_("Council card taken"), "council", "take", "card"),
    }
    deeds: Mapping[str, CountedDeed] = {"attack": CountedDeed(N_("Attack"), "attack")}
    endings: Mapping[str, str] = {**Gauges.endings, "elimination": N_("One side at most is left")}
    eliminates = True  # Whether a side can be put out of the game.

    def read(self, game: Trace) -> dict[str, Reading]:
        played = list(orders(game))
        attacks = len(fights(game))
        readings = {
            "walking": (sum(map(only_walks, played)), len(played)),
            "idle": (played.count([]), len(played)),
            "fights": (attacks, 1),
            "games_with_fight": (int(attacks > 0), 1),
        }
        if self.eliminates:
            early = any(event["event"] == "eliminated" for event in game.until(EARLY_ROUNDS))
            readings["early_out"] = (int(early), 1)
        return readings | super().read(game)

    def offered(self, layout: Json) -> list[Feature]:
        rules = {TRAITS[each].rule for kind in layout["kinds"].values() for each in kind["traits"]}
        return [
            *super().offered(layout),
            *[("card", card) for card, facts in layout["cards"].items() if facts["count"]],
            *[("council", card) for card, facts in layout["council"].items() if facts["count"]],
            *[("rule", rule) for rule in TRAIT_RULES if rule in rules],
            *[("rule", rule) for rule in layout["script"]],
        ]


PART = VillageGauges()
