"""What a simulation counts in the harbour."""

from collections import Counter
from collections.abc import Mapping

from bourgade.core.game import Json
from bourgade.core.trace import Trace
from bourgade.text.gauges import Category, CountedDeed, Feature, Gauge, Reading, Split
from bourgade.text.locale import N_
from bourgade.village.gauges import EARLY_ROUNDS, VillageGauges, fights

LURKERS = ("wolves", "plague_bearers")
PLAN_OF_GOOD = {"flour": "mill", "fish": "river", "wheat": "fields"}  # Any other is "gathering".


class HarbourGauges(VillageGauges):
    gauges: Mapping[str, Gauge] = {
        "farming": Gauge(N_("Seats that reap or fish")),
        "games_with_flour": Gauge(N_("Games in which flour is ground")),
        "paid_purchases": Gauge(N_("Builds and recruits paid for, in a game"), is_share=False),
        "free_purchases": Gauge(N_("Builds and recruits that cost nothing")),
        "builds": Gauge(N_("Builds, in a game"), is_share=False),
        "recruits": Gauge(N_("Units and civilians recruited, in a game"), is_share=False),
        "village_fights": Gauge(N_("Fights between villages, in a game"), is_share=False),
        "games_with_village_fight": Gauge(N_("Games with a fight between villages")),
        "bluffed_slots": Gauge(N_("Slots filled by bluff")),
        "games_with_devour": Gauge(N_("Games with a Devour")),
        **VillageGauges.gauges,
    }
    splits: Mapping[str, Split] = {
        "plan": Split(
            N_("Main source of renown"),
            {
                "mill": N_("Flour from the mill"),
                "river": N_("Fish from the river"),
                "fields": N_("Wheat from the fields"),
                "gathering": N_("Wood, stone and animals"),
                "raiding": N_("Raiding"),
                "none": N_("None"),
            },
        ),
        "purchases": Split(
            N_("Builds and recruits"),
            {"none": N_("None"), "few": N_("One or two"), "many": N_("Three or more")},
        ),
        "first_building": Split(N_("First building"), {"none": N_("None")}, "piece"),
        "civilian": Split(N_("Civilian recruited"), {"none": N_("None")}, "civilian"),
        "early_ambush": Split(
            N_("Ambushed in rounds 1 to 3"),
            {"never": N_("Never"), "once": N_("Once"), "more": N_("Twice or more")},
        ),
    }
    categories: Mapping[str, Category] = {
        "building": Category(N_("Built"), "piece", "build", "piece"),
        "recruit": Category(N_("Recruited"), "kind", "recruit", "kinds"),
        "civilian": Category(N_("Civilian recruited"), "civilian", "hire", "civilian"),
        "deploy": Category(N_("Deployed by a dwelling"), "kind", "deploy", "kinds"),
        "ambush": Category(N_("Ambush"), "kind", "ambush", "kinds"),
        **VillageGauges.categories,
    }
    deeds: Mapping[str, CountedDeed] = {
        "wheat": CountedDeed(N_("Wheat harvested"), "reap"),
        "harvest": CountedDeed(N_("Wood, stone or an animal harvested"), "harvest"),
        "flour": CountedDeed(N_("Flour ground"), "grind"),
        "fish": CountedDeed(N_("Fish caught"), "fish", only_if="caught"),
        "tame": CountedDeed(N_("Dog tamed"), "tame"),
        "devour": CountedDeed(N_("Animal devoured"), "devour"),
        "contaminate": CountedDeed(N_("Civilian contaminated"), "contaminate"),
        "discussion": CountedDeed(N_("Discussion"), "discussion"),
        "bluff": CountedDeed(N_("Bluff"), "bluff"),
        "caught": CountedDeed(N_("Bluff found out"), "caught"),
        "hold": CountedDeed(N_("Hold filled"), "hold_full"),
        **VillageGauges.deeds,
    }
    endings: Mapping[str, str] = {**VillageGauges.endings, "holds": N_("The holds are full")}
    starts_are_picked = True
    eliminates = False

    def read(self, game: Trace) -> dict[str, Reading]:
        builds, recruits = len(game.named("build")), len(game.named("recruit", "hire"))
        free = _free_purchases(game)
        clashes = len(_village_fights(game))
        loads = game.named("load")
        farmers = {event["seat"] for event in game.named("reap", "fish")}
        return {
            "farming": (len(farmers), len(game.scores)),
            "games_with_flour": (int(bool(game.named("grind"))), 1),
            "paid_purchases": (builds + recruits - free, 1),
            "free_purchases": (free, builds + recruits),
            "builds": (builds, 1),
            "recruits": (recruits, 1),
            "village_fights": (clashes, 1),
            "games_with_village_fight": (int(clashes > 0), 1),
            "bluffed_slots": (sum(load["rule"] == "A35" for load in loads), len(loads)),
            "games_with_devour": (int(bool(game.named("devour"))), 1),
            **super().read(game),
        }

    def sort_seats(self, game: Trace) -> dict[str, list[str]]:
        seats = range(len(game.scores))
        bought = Counter(event["seat"] for event in game.named("build", "recruit", "hire"))
        hired = {event["seat"]: event["civilian"] for event in game.named("hire")}
        first_built = {event["seat"]: event["piece"] for event in reversed(game.named("build"))}
        halted = Counter(e["seat"] for e in game.until(EARLY_ROUNDS) if e["event"] == "halted")
        return {
            "plan": [_plan(game, seat) for seat in seats],
            "purchases": [("none", "few", "few", "many")[min(bought[seat], 3)] for seat in seats],
            "first_building": [first_built.get(seat, "none") for seat in seats],
            "civilian": [hired.get(seat, "none") for seat in seats],
            "early_ambush": [("never", "once", "more")[min(halted[seat], 2)] for seat in seats],
        }

    def offered(self, layout: Json) -> list[Feature]:
        army = layout["army"]
        allowed = [kind for kinds in layout["buildings"].values() for kind in kinds]
        return [
            *[("building", piece) for piece, count in layout["reserve"].items() if count],
            *[("recruit", k) for k in dict.fromkeys(allowed) if army.get(k) and k != "dogs"],
            *[("ambush", kind) for kind in LURKERS if army.get(kind)],
            *[("civilian", civilian) for civilian in layout["civilians"]],
            *super().offered(layout),
        ]


def _free_purchases(game: Trace) -> int:
    """A recruit's event gives no price: it is free after a card of Volunteers in its round."""
    free = 0
    volunteers: set[int] = set()
    for event in game.named("build", "recruit", "play", "round"):
        name, seat = event["event"], event["seat"]
        if name == "round":
            volunteers.clear()
        elif name == "build":
            free += not event["cost"]
        elif name == "recruit":
            free += seat in volunteers
            volunteers.discard(seat)
        elif game.layout["cards"][event["card"]]["effect"] == "volunteers":
            volunteers.add(seat)
    return free


def _village_fights(game: Trace) -> list[Json]:
    """The attacks with villagers on both sides: Wolves and Plague-bearers are none."""
    return [
        fight
        for fight in fights(game)
        if set(fight["kinds"]).difference(LURKERS) and set(fight["defenders"]).difference(LURKERS)
    ]


def _plan(game: Trace, seat: int) -> str:
    """What brought a seat the most renown. A rival's villager destroyed counts as 1 of raiding."""
    loaded = [load["token"] for load in game.named("load") if load["seat"] == seat]
    slain = [fall["kinds"][0] for fall in game.named("destroyed") if fall["by"] == seat]
    points = game.points[seat]
    renown = Counter(PLAN_OF_GOOD.get(token, "gathering") for token in loaded)
    renown["raiding"] = points["devoured"] + points["contaminated"]
    renown["raiding"] += sum(kind not in LURKERS for kind in slain)
    plan, most = renown.most_common(1)[0]
    return plan if most else "none"


PART = HarbourGauges()
