"""The reader's words for the ids in a summary."""

from bourgade.core.game import Game
from bourgade.locale import Domain, language
from bourgade.rulebook import PAGES, RULE_HEADING, source
from bourgade.words.glossary import glossary
from bourgade.workshop.features import DEEDS

_ = Domain("workshop").gettext

# The glossary's category for each of ours that it covers.
IN_GLOSSARY = {
    "sides": "side",
    "points": "points",
    "building": "piece",
    "recruit": "kind",
    "deploy": "kind",
    "ambush": "kind",
    "civilian": "civilian",
    "card": "card",
    "council": "council",
}


class Labels:
    """Names things in the language that is being spoken when it is made."""

    def __init__(self, game: Game) -> None:
        self.layout = layout = game.layout()
        names = layout["name"]
        self.scenario: str = names.get(language()) or next(filter(None, names.values()), "")
        terms = glossary(game, language())
        self._names = {
            ours: {key: entry["name"] for key, entry in terms[theirs].items()}
            for ours, theirs in IN_GLOSSARY.items()
        }
        self._names["deed"] = {
            deed: _(name) for deeds in DEEDS.values() for deed, _event, name in deeds
        }
        self._names["rule"] = {
            rule: f"{rule} {title}"
            for page in PAGES
            for rule, title in RULE_HEADING.findall(source(language(), page))
        }
        self._names["endings"] = {
            "rounds": _("The last round is played"),
            "holds": _("The holds are full"),
            "elimination": _("One side at most is left"),
        }

    def name(self, category: str, key: str) -> str:
        """A thing's name. Bots, hexes and seats go by their ids."""
        return self._names.get(category, {}).get(key, key)

    def title(self, category: str) -> str:
        return {
            "endings": _("Ending"),
            "moves": _("Moves into each area"),
            "attacks": _("Attacks on each area"),
            "building": _("Built"),
            "recruit": _("Recruited"),
            "civilian": _("Civilian recruited"),
            "deploy": _("Deployed by a dwelling"),
            "ambush": _("Ambush"),
            "deed": _("Deed"),
            "card": _("Legend card played"),
            "council": _("Council card taken"),
            "rule": _("Rule"),
        }[category]
