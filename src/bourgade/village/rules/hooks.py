"""The named places where a scenario extends the core rules. A hook may push steps; none asks."""

from __future__ import annotations

from typing import Final, Generic, TypeVar

from bourgade.core.game import Json
from bourgade.village.rules.cards import Card
from bourgade.village.rules.combat_state import NO_BOONS
from bourgade.village.rules.state import Side, VillageState
from bourgade.village.rules.things import INFIRMARY, LOST

V = TypeVar("V", bound=VillageState)
GOES_ON: Final = -1
Reason = tuple[str, str]  # Why something cannot be done, and the rule.


class ScriptableHooks(Generic[V]):
    """`game.hooks`: those that a script wraps. The defaults are the core rules alone."""

    def on_start(self, s: V) -> None:
        """Set-up is done, and the first round is next."""

    def on_round(self, s: V) -> None:
        """A round starts: its orders are given, and the Council is next."""

    def on_turn(self, s: V, side: Side) -> None:
        """A side's turn starts."""

    def on_camp(self, s: V) -> None:
        """Camp starts."""

    def before_end(self, s: V) -> None:
        """The end is stacked. Steps that are pushed now come before it."""

    def on_enter(self, s: V, area: int) -> None:
        """The group has entered an area where a piece stands."""

    def on_leave(self, s: V, origins: list[int]) -> None:
        """The group has taken a step. `origins` has, by slot, where its units stood."""

    def on_unload(self, s: V, side: Side, units: int) -> None:
        """Units that carry things are about to leave the map."""

    def on_burial(self, s: V, side: Side, slot: int) -> None:
        """A unit has been destroyed in the infirmary."""

    def allows(self, s: V, side: Side, card: Card) -> bool:
        """Whether a card that has a script can be played."""
        raise NotImplementedError

    def on_card(self, s: V, side: Side, card: Card) -> None:
        """A card that has a script is played, or taken in the Council."""
        raise NotImplementedError

    def boons(self, s: V, side: Side, units: int) -> list[int]:
        """The traits that these units are granted for a fight, as `traits.BOONS` lists them."""
        return NO_BOONS

    def granted(self, s: V, side: Side, trait: str) -> int:
        """The units that are granted one of `traits.FOR_MOVES` where they stand."""
        return 0

    def rally_points(self, s: V, side: Side) -> list[int]:
        return []

    def add_deeds(self, s: V, side: Side, legal: list[int]) -> None:
        """Add the actions of a script, of which some are open to units that have acted."""

    def perform(self, s: V, side: Side, action: int) -> None:
        """Carry out one of the actions that `add_actions` gave."""
        raise NotImplementedError

    def describe(self, s: V, action: int) -> Json:
        """One of the scenario's orders, actions or steps, as data."""
        raise NotImplementedError

    def unavailable(self, s: V, side: Side) -> list[Json]:
        """The scenario's actions that the ready units cannot take, and why."""
        return []

    def on_wound(self, s: V, by: int, side: Side, slot: int, wounds: int) -> None:
        """A unit with several hit points takes wounds from a seat, or from NOBODY."""

    def on_fall(self, s: V, by: int, side: Side, slot: int) -> None:
        """A unit has left the map at the hands of a seat, or of NOBODY."""

    def ending(self, s: V) -> int:
        """The ending that the losses just taken bring about, or GOES_ON."""
        return GOES_ON

    def points(self, s: V, side: Side) -> dict[str, int]:
        """A side's score by source."""
        raise NotImplementedError

    def score(self, s: V, side: Side) -> int:
        """The sum of the points. Bots ask for it often, so a rule set may spare the table."""
        return sum(self.points(s, side).values())

    def contenders(self, s: V) -> list[int]:
        """The seats that can win a game that is over."""
        return [side.seat for side in s.sides if not side.out]

    def break_tie(self, s: V, seats: list[int]) -> list[int]:
        """The winners among the contenders with the best score."""
        return seats

    def view(self, s: V, seat: int | None) -> Json:
        raise NotImplementedError


class Hooks(ScriptableHooks[V]):
    """`game.own_hooks`: a rule set's. A script has no say in those that are added here."""

    def on_council(self, s: V) -> None:
        """Everyone has taken a Council card."""

    def counted(self, s: V, side: Side, per: str) -> int:
        """How many a side has of the things that a card's bonus counts."""
        raise NotImplementedError

    def on_end(self, s: V) -> None:
        """The game is about to be scored."""

    def on_declare(self, s: V, to: int) -> bool:
        """The group declares a step into risky terrain. True if the hook takes the step over."""
        return False

    def on_reveal(self, s: V, area: int) -> None:
        """This area's hex has just been turned up."""

    def cite(self, s: V, event: Json) -> list[str]:
        """The rule set's own rules that bear on an event of the core."""
        return []

    def add_orders(self, s: V, side: Side, kinds: list[int], legal: list[int]) -> None:
        """Add the ways to give orders of these kinds to units that are led."""

    def play_order(self, s: V, side: Side, action: int) -> None:
        """Carry out one of the orders that `add_orders` gave."""
        raise NotImplementedError

    def add_actions(self, s: V, side: Side, legal: list[int]) -> None:
        """Add the scenario's actions for the units that are ready."""

    def add_steps(self, s: V, units: int, legal: list[int]) -> None:
        """Add the scenario's ways to take one step of a Move."""

    def take_step(self, s: V, units: int, action: int) -> None:
        """Carry out one of the steps that `add_steps` gave."""
        raise NotImplementedError

    def why_idle(self, s: V) -> Reason:
        """Why an area where all units are led cannot take an order."""
        raise NotImplementedError

    def why_barred(self, s: V, side: Side, units: int, to: int) -> Reason | None:
        """Why these units cannot enter an area, if the cause is the scenario's."""
        return None

    def daring(self, s: V, units: int, target: int) -> int:
        """Those of the units that will attack this area."""
        return units

    def risk(self, s: V, to: int) -> Json:
        """What a step into this area risks, for the player to weigh."""
        return {}

    def needs_more(self, s: V, hits: list[int]) -> bool:
        """Whether a re-roll could still matter against scenery, given the hits by face."""
        return True

    def on_aim(self, s: V, face: int) -> bool:
        """An attacker with Targeting is to give out a result. True if the hook takes that over."""
        return False

    def fate(self, s: V, side: Side, slot: int, killed: bool) -> int:
        """Where a unit goes when it falls in combat."""
        return LOST if killed else INFIRMARY

    def on_death(self, s: V, side: Side, slot: int) -> None:
        """A unit is lost in the infirmary."""

    def on_trample(self, s: V, area: int) -> bool:
        """A Trample got through. True if it destroys something; else it is a Push."""
        return False
