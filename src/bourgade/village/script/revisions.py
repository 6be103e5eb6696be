"""All that a game stored under an earlier revision of the rules does differently."""

from __future__ import annotations

from bourgade.core.game import Json
from bourgade.core.revisions import revision_of


class Revision:
    """What holds in a scenario's revision. In a new game, all of it does."""

    def __init__(self, scenario: Json) -> None:
        second = revision_of(scenario) >= 2
        # In revision 1, an event that spoke of a side ran whole for each side.
        self.shares_effects = second
        # `win` and `lose` ended the game at once, and losses were reckoned after each rule.
        self.finishes_the_moment = second
        # The events of a group that entered went on when all its units were gone.
        self.skips_the_gone = second
        # A side whose last units withdrew was eliminated.
        self.spares_the_withdrawn = second
        # An action, a card, a target or an option was offered even if it could do nothing.
        self.weighs_offers = second
        # An attacker fell in the area that it attacked.
        self.falls_where_it_stood = second
        # Only in the Wild Beasts did a Trample destroy a piece.
        self.tramples_pieces = second
        # A side had a line of points for a rule that its units or `you_are` kept it from.
        self.lists_only_scorers = second
        self._has_former_defaults = not second

    def rule_defaults(self) -> Json:
        """The keys that a rule is taken to have, where today's default is another.

        In revision 1 no rule was about one unit, as now an event for a whole group is not.
        """
        return {"together": True} if self._has_former_defaults else {}

    def effect_defaults(self, verb: str, has_here: bool) -> Json:
        """Likewise for an effect."""
        if not self._has_former_defaults:
            return {}
        place: Json = {"in": "here" if has_here else "anywhere"}
        if verb == "withdraw":
            return place | {"all": True}
        if verb == "spend":
            return {"or_less": True}
        return place if verb in ("wound", "heal", "grant") else {}
