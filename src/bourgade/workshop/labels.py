"""The reader's words for the ids in a summary."""

from functools import cached_property

from bourgade.core.game import Game
from bourgade.scenario.rulebook import RULE_HEADING, pages
from bourgade.text.locale import Domain, language
from bourgade.village.words.glossary import glossary
from bourgade.village.words.script import rules_of
from bourgade.workshop.features import gauges_of
from bourgade.workshop.summary import ALLIED

_ = Domain("workshop").gettext


class ReportLabels:
    """Names things in the language that is being spoken when it is made."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.layout = layout = game.layout()
        self.report = report = gauges_of(layout["rules"])
        names = layout["name"]
        self.scenario: str = names.get(language()) or next(filter(None, names.values()), "")
        terms = {
            category: {key: entry["name"] for key, entry in entries.items()}
            for category, entries in glossary(game, language()).items()
        }
        self._names = {
            "sides": terms["side"],
            "points": terms["points"],
            **{key: terms[category.glossary] for key, category in report.categories.items()},
            "deed": {key: _(deed.name) for key, deed in report.deeds.items()},
            "endings": {key: _(name) for key, name in report.endings.items()}
            | {s.name: terms["rule"][s.label] for s in rules_of(game).values()},
            "gauges": {key: _(gauge.name) for key, gauge in report.gauges.items()},
        }
        self._lang, self._scripted = language(), terms["rule"]
        self._groups = {
            key: terms.get(split.glossary, {}) | {group: _(n) for group, n in split.names.items()}
            for key, split in report.splits.items()
        }

    @cached_property
    def _rules(self) -> dict[str, str]:
        """The titles of the rules, as this scenario's own pages have them."""
        text = "\n".join(page.markdown for page in pages(self._lang, self.game))
        return dict(RULE_HEADING.findall(text)) | self._scripted

    def name(self, category: str, key: str) -> str:
        """A thing's name. Bots, hexes and seats go by their ids."""
        if category == "teams":
            return " + ".join(self.name("sides", side) for side in key.split(ALLIED))
        if category == "rule":
            return f"{key} {self._rules.get(key, '')}".rstrip()
        if category == "draws":
            return _("Draws")
        return self._names.get(category, {}).get(key, key)

    def group(self, split: str, key: str) -> str:
        return self._groups[split].get(key, key)

    def title(self, category: str) -> str:
        return {
            "draws": _("Result"),
            "endings": _("Ending"),
            "moves": _("Moves into each area"),
            "attacks": _("Attacks on each area"),
            "deed": _("Deed"),
            "rule": _("Rule"),
            **{key: _(own.title) for key, own in self.report.categories.items()},
        }[category]
