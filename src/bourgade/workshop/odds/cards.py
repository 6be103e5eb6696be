"""The unit cards that the calculator can name, and the traits that a scenario grants to them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from bourgade import load
from bourgade.core.game import Game, Json
from bourgade.text.lexicon import Lexicon, lexicon
from bourgade.text.locale import LANGUAGES, speaking
from bourgade.village.odds.fight import Fighter
from bourgade.village.rules.powers import power_of
from bourgade.village.rules.selector import ANY_UNIT, kinds_in
from bourgade.village.rules.traits import BOONS
from bourgade.village.script.defaults import statements
from bourgade.village.script.grammar import effects_in

ANYWHERE = "anywhere"
Named = tuple[str, tuple[str, ...]]  # A kind of unit, and the traits that the reader gave it.


@dataclass(frozen=True)
class Grant:
    """A trait for some kinds of unit. With no giver, it comes from an event or a card."""

    trait: str
    takers: frozenset[str]
    giver: str = ""
    place: str = ANYWHERE  # Where the giver must stand.


@dataclass(frozen=True, eq=False)
class Cards:
    """`rules` is None for the booklet's units, which answer to every rule set."""

    kinds: Json
    lexicons: dict[str, Lexicon]  # By kind.
    grants: tuple[Grant, ...] = ()
    rules: str | None = None

    def name(self, kind: str) -> str:
        return self.lexicons[kind].name("kind", kind)

    def spellings(self, kind: str) -> Iterator[str]:
        """Its name in every language, in the singular and the plural."""
        for language in LANGUAGES:
            with speaking(language):
                names = self.name(kind), self.lexicons[kind].plural("kind", kind)
            yield from names

    def fighters(
        self, party: Sequence[Named], terrain: str | None, charges: bool = False
    ) -> tuple[Fighter, ...]:
        """Unwounded units that stand together, in the order in which the engine takes them."""
        present = {kind for kind, _traits in party}
        given = [g for g in self.grants if g.giver in present and g.place in (ANYWHERE, terrain)]
        units = [
            (kind, [*traits, *(g.trait for g in given if kind in g.takers)])
            for kind, traits in sorted(party, key=lambda named: named[0])
        ]
        for giver in sorted(present):
            for power in map(power_of, self.kinds[giver].get("powers", [])):
                if power.is_situational and not power.per_wound and charges >= power.needs_charge:
                    takers = power.takers if power.is_lent else [giver]
                    fitting = [boons for kind, boons in units if kind in takers]
                    for boons in fitting[: 1 if power.row.get("one") else None]:
                        boons.append(power.cause)
        return tuple(Fighter.of(self.kinds, kind, boons) for kind, boons in units)

    def has_charges(self) -> bool:
        """Whether a charge changes any unit's dice."""
        rows = [row for card in self.kinds.values() for row in card.get("powers", [])]
        return any(power_of(row).needs_charge for row in rows)

    def grantable(self, kind: str) -> list[str]:
        """The traits that a kind lacks, and that the scenario can give it."""
        traits = {grant.trait for grant in self.grants if kind in grant.takers}
        return sorted(traits - set(self.kinds[kind]["traits"]))


@lru_cache(maxsize=16)
def cards_of(game: Game) -> Cards:
    words = lexicon(game)
    kinds = {kind: card for kind, card in words.layout["kinds"].items() if "melee" in card}
    return Cards(kinds, dict.fromkeys(kinds, words), tuple(_grants(game.scenario)), game.rules)


@cache
def booklet_cards() -> Cards:
    """The units of both Village scenarios."""
    harbour, beasts = cards_of(load("harbour")), cards_of(load("beasts"))
    return Cards(harbour.kinds | beasts.kinds, harbour.lexicons | beasts.lexicons)


def _grants(scenario: Json) -> Iterator[Grant]:
    units = scenario.get("units", {})

    for giver, card in units.items():
        for aura in card.get("grants", []):
            takers = frozenset(kinds_in(units, aura["to"]) if "to" in aura else [giver])
            for trait in [each for each in aura["traits"] if each in BOONS]:
                yield Grant(trait, takers, giver, aura.get("in", ANYWHERE))
    for statement in statements(scenario):
        for effect in effects_in(statement.entry):
            if "grant" in effect:
                takers = frozenset(kinds_in(units, effect.get("to", ANY_UNIT)))
                yield Grant(effect["grant"], takers)
