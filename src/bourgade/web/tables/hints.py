"""A hint, as the page shows it: its steps, their words, its marks on the board, and its reason."""

from bourgade.core.game import Json, State
from bourgade.text.locale import Domain, speaking
from bourgade.text.narrator import Narrator
from bourgade.text.plans import DECLINING, percent, tell
from bourgade.text.rehearsal import Deed, rehearse
from bourgade.workshop.wording import decimal

_catalogue = Domain("server")
_, ngettext = _catalogue.gettext, _catalogue.ngettext

LEAST_POINTS = 0.05
LEAST_CHANCE = 0.005
JOURNEYS = ("move", "advance", "pushed")


def worded_hint(hint: Json, state: State, narrator: Narrator) -> Json:
    deeds = rehearse(state, hint["plan"])
    lines = tell(narrator, deeds)
    with speaking(narrator.lang):
        return {
            "action": hint["plan"][0],
            "steps": hint["plan"],
            "label": " ".join(lines),
            "lines": lines,
            "reason": _reason(hint, all(deed.verb in DECLINING for deed in deeds)),
            "rival": tell(narrator, rehearse(state, hint["rival"])) if hint["rival"] else [],
            "marks": {"trails": _trails(deeds), "badges": _badges(deeds)},
        }


def _reason(hint: Json, declines: bool) -> str:
    """It gives only figures that the search measured. The rival plan is shown after it."""
    if not hint["rival"]:
        return _("Nothing else leads anywhere different.")
    if hint["points"] >= LEAST_POINTS:
        reason = _("Looking ahead, it gains about {points} in score over the best alternative.")
        return reason.format(points=decimal(hint["points"], 1))
    if hint["chance"] >= LEAST_CHANCE:
        games = max(1, round(100 * hint["chance"]))
        return ngettext(
            "Looking ahead, it wins about {count} more game in 100 than the best alternative.",
            "Looking ahead, it wins about {count} more games in 100 than the best alternative.",
            games,
        ).format(count=games)
    if declines:
        return _("Looking ahead, doing more gains nothing, even with the best alternative.")
    return _("Looking ahead, it does about as well as the best alternative.")


def _trails(deeds: list[Deed]) -> list[Json]:
    """An arrow for each group that goes somewhere, and one for each blow."""
    routes: list[tuple[list[int], list[str]]] = []
    blows: list[list[str]] = []
    for deed in deeds:
        for event in deed.events:
            if event["event"] in JOURNEYS:
                way = [event["from"], event["to"]]
                same = (areas for units, areas in routes if units == event["units"])
                if areas := next((areas for areas in same if areas[-1] == way[0]), None):
                    areas.append(way[1])
                else:
                    routes.append((event["units"], way))
            elif event["event"] == "attack":
                where = {unit["id"]: unit["at"] for unit in deed.views[0]["units"]}
                targets = deed.actions[0].get("areas", [event["to"]])
                origins = dict.fromkeys(where.get(unit) or event["from"] for unit in event["units"])
                blows += [[origin, target] for origin in origins for target in targets]
        if deed.verb == "explore" and deed.area:
            origins = dict.fromkeys(unit["at"] for unit in deed.group)
            routes += [([], [origin, deed.area]) for origin in origins]
    return [
        *({"areas": areas, "style": "route"} for _units, areas in routes),
        *({"areas": areas, "style": "blow"} for areas in blows),
    ]


def _badges(deeds: list[Deed]) -> list[Json]:
    """Who ends where if they split, each risk, and the other areas in which something is done."""
    arrivals: dict[int, tuple[str, str, int]] = {}
    risks, spots = [], []
    for deed in deeds:
        for event in deed.events:
            if event["event"] in JOURNEYS:
                for unit, kind in zip(event["units"], event["kinds"], strict=True):
                    arrivals[unit] = event["to"], kind, event["seat"]
            elif "area" in event:
                spots.append(event["area"])
        if deed.ambush:
            art = {"art": ["ui", "warning"], "text": percent(deed.ambush), "alarm": True}
            risks.append({"area": deed.area, **art})
        elif "area" in deed.actions[0] and not _trails([deed]):
            spots.append(deed.area)
    groups: dict[tuple[str, int], list[str]] = {}
    for area, kind, seat in arrivals.values():
        groups.setdefault((area, seat), []).append(kind)
    units = []
    for (area, seat), kinds in groups.items():  # One badge each, or they would hide the arrows.
        picture = ["kind", kinds[0]] if len(set(kinds)) == 1 else ["ui", "hint"]
        units.append({"area": area, "art": picture, "text": f"×{len(kinds)}", "seat": seat})
    taken = {area for area, _seat in groups}
    others = [area for area in dict.fromkeys(spots) if area not in taken]
    if len(units) < 2:  # A lone arrow needs no label.
        units = []
    return [*units, *risks, *({"area": area, "art": ["ui", "hint"]} for area in others)]
