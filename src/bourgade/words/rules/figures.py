"""The numbers and tables of the rules pages, read from the built-in scenarios."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from bourgade.core import dice
from bourgade.core.game import Json
from bourgade.scenario import load_game
from bourgade.skirmish.tables import MOST_CARDS_A_TURN
from bourgade.words import terms
from bourgade.words.glossary import card_effect, shot, trait_names
from bourgade.words.lexicon import Lexicon
from bourgade.words.text import _, all_of, capital, fill, labelled, ngettext, one_of
from bourgade.words.traits import TRAITS

NONE = "—"


def icon(category: str, key: str) -> str:
    return f"![](icon:{category}/{key})"


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


class Figures:
    """Each public method is a function that the pages may call. Use it inside `speaking`."""

    def __init__(self) -> None:
        games = {name: load_game(name) for name in ("harbour", "beasts", "beasts-river", "princes")}
        self._harbour, self._beasts, self._river, self._princes = (
            g.scenario for g in games.values()
        )
        self._layouts = [games[name].layout() for name in ("harbour", "beasts")]
        harbour, beasts = self._layouts
        both = {key: harbour[key] | beasts[key] for key in ("kinds", "cards")}
        self._words = Lexicon(harbour | both)

    def for_templates(self) -> dict[str, Any]:
        functions = {name: getattr(self, name) for name in vars(Figures) if name[0] != "_"}
        return functions | {
            "harbour": self._harbour,
            "beasts": self._beasts,
            "river": self._river,
            "princes": self._princes,
            "most_cards": MOST_CARDS_A_TURN,
            "icon": icon,
            "count": self._words.count,
            "tally": self._words.tally,
            "goods": self._words.goods,
        }

    def any_kind(self, kinds: list[str]) -> str:
        return one_of(self._words.name("kind", kind) for kind in kinds)

    def each_kind(self, kinds: list[str]) -> str:
        return all_of(self._words.name("kind", kind) for kind in kinds)

    def army(self, *kinds: str) -> str:
        return self._words.tally("kind", {kind: self._harbour["army"][kind] for kind in kinds})

    def legend_start(self) -> str:
        legend = self._harbour["legend"]
        return self._words.goods({"card": legend["start_cards"], "legend": legend["start_tokens"]})

    def council_table(self) -> str:
        """A card that gives different things in the two scenarios has a row for each."""
        copies: dict[tuple[str, str], list[object]] = {}
        for column, layout in enumerate(self._layouts):
            for key, card in layout["council"].items():
                gives = capital(self._words.goods(card["gain"]))
                copies.setdefault((key, gives), [NONE, NONE])[column] = card["count"]
        return table(
            [_("Card"), _("Gives"), _("Harbour"), _("Beasts")],
            (
                [self._label("council", key), gives, *copies[key, gives]]
                for key, gives in sorted(copies)
            ),
        )

    def card_table(self) -> str:
        return table(
            [_("Card"), _("Cost"), _("Effect"), _("Harbour"), _("Beasts")],
            (
                [self._label("card", key), card["cost"], card_effect(self._words, card)]
                + [layout["cards"].get(key, {}).get("count", NONE) for layout in self._layouts]
                for key, card in self._words.layout["cards"].items()
            ),
        )

    def dice_table(self) -> str:
        colours = range(dice.DOOM)
        return table(
            [_("Face"), *(self._label("die", dice.DICE[die]) for die in colours)],
            (
                [self._label("face", dice.FACES[face])]
                + [dice.SIDES[die][face] or NONE for die in colours]
                for face in range(dice.DEATH)
            ),
        )

    def doom_faces(self) -> str:
        return self._words.tally("face", dict(zip(dice.FACES, dice.SIDES[dice.DOOM], strict=True)))

    def unit_table(self) -> str:
        return table(
            [_("Unit"), _("Attack"), _("Defence"), _("Profile")],
            (self._unit_row(kind, unit) for kind, unit in self._words.layout["kinds"].items()),
        )

    def power_list(self) -> str:
        return "\n".join(
            "- " + labelled(f"**{_(trait.name)}**", _(trait.text))
            for key, trait in TRAITS.items()
            if trait.rule == "U1" or key == "free_shot"
        )

    def setup_table(self) -> str:
        return table(
            [_("Turn order"), _("Dwelling"), _("Units")],
            (
                [
                    rank,
                    self._label("piece", setup["dwelling"]),
                    self._words.tally("kind", setup["units"]),
                ]
                for rank, setup in enumerate(self._harbour["setups"], 1)
            ),
        )

    def civilian_table(self) -> str:
        return table(
            [_("Civilian"), _("Bonus")],
            (
                [self._label("civilian", key), _(text)]
                for key, (text, _rule) in terms.CIVILIANS.items()
            ),
        )

    def discussion_table(self) -> str:
        return table(
            [_("Civilian"), _("Safe gift"), _("Bold gift"), _("Loss")],
            (
                [self._words.name("civilian", key)]
                + [self._words.goods(stakes[stake]) for stake in ("safe", "bold", "loss")]
                for key, stakes in self._harbour["civilians"].items()
            ),
        )

    def hold_list(self) -> str:
        return "\n".join(
            "- " + self._words.several("token", slots) for slots in self._harbour["holds"]
        )

    def forces_table(self) -> str:
        """One row for each side, or one for each map where the two differ."""
        rows = []
        for side, forces in self._beasts["sides"].items():
            name = _(terms.SIDES[side].name)
            plain, by_river = self._forces(forces), self._forces(self._river["sides"][side])
            rows.append([name, *plain])
            if by_river != plain:
                rows.append([fill(_("{side}, on the river map"), side=name), *by_river])
        return table([_("Side"), _("Units"), _("Activation orders a round")], rows)

    def board_sizes(self) -> str:
        return one_of(
            fill(
                _("{hexes} hexes for {players}"),
                hexes=3 * board["radius"] * (board["radius"] + 1) + 1,
                players=board["players"],
            )
            for board in self._princes["boards"]
        )

    def terrain_shares(self) -> str:
        shares = self._princes["shares"]
        return all_of(
            fill(
                _("{percent}% {terrain}"),
                percent=round(100 * share / sum(shares.values())),
                terrain=self._words.name("terrain", terrain).lower(),
            )
            for terrain, share in shares.items()
        )

    def movement_table(self) -> str:
        movement = self._princes["movement"]
        farthest = fill(_("{distance} or more"), distance=len(movement))
        return table(
            [_("Distance"), *range(1, len(movement)), farthest], [[_("Points"), *movement]]
        )

    def _label(self, category: str, key: str) -> str:
        return icon(category, key) + self._words.name(category, key)

    def _forces(self, side: Json) -> tuple[str, int]:
        units: Counter[str] = Counter()
        for force in side["forces"]:
            units[force["unit"]] += force.get("count", 1)
        return capital(self._words.tally("kind", units)), side["orders"]

    def _unit_row(self, kind: str, unit: Json) -> list[str]:
        words = self._words
        attacks = [words.several("die", unit["melee"])] if unit["melee"] else []
        if unit["shoot"]:
            attacks.append(f"{words.several('die', unit['shoot'])} ({shot(words, kind)})")
        profile = [_(terms.TYPES[unit["type"]])]
        if unit["hp"] > 1:
            life = ngettext("{count} hit point", "{count} hit points", unit["hp"])
            profile.append(life.format(count=unit["hp"]))
        return [
            self._label("kind", kind),
            one_of(attacks) if attacks else NONE,
            words.several("die", unit["defence"]) if unit["defence"] else NONE,
            ", ".join(profile + trait_names(words.layout, kind)),
        ]
