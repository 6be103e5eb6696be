"""`bourgade odds`: the exact odds of an attack, or a roll of it."""

from fractions import Fraction
from itertools import islice
from typing import Annotated

import typer

from bourgade import load
from bourgade.cli import options
from bourgade.cli.terminal import print_json, print_table, say
from bourgade.core.dice import DOOM
from bourgade.core.errors import BourgadeError
from bourgade.core.game import Json
from bourgade.text.locale import Domain
from bourgade.village.odds.exact import Odds, doom_odds, exact_odds
from bourgade.village.odds.fight import RESULTS, Fight
from bourgade.village.odds.pools import colours
from bourgade.workshop.odds import telling
from bourgade.workshop.odds.cards import Cards, booklet_cards, cards_of
from bourgade.workshop.odds.notation import read_fight
from bourgade.workshop.odds.roll import fair_dice, roll
from bourgade.workshop.wording import decimal, percent

_ = Domain("cli").gettext

HELP = _(
    "Give the exact odds of an attack.\n\n"
    "Write the attack, then “:”, “/” or “-”, then the defence. A die is a count and a letter: "
    "N or K black, R red, J or Y yellow, B or W white, G purple, D doom. Colours, units and a "
    "terrain can be named in English or French, as in “2R 1J : 2N” or “3 peasants : wolves forest”."
)
# So that `2R -2N` and `2R -archers` reach the notation.
SETTINGS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}

ROWS = 20
LONGEST_FRACTION = 25


def command(
    context: typer.Context,
    dice: Annotated[
        list[str], typer.Argument(metavar="DICE", help=_("The attack, quoted or not."))
    ],
    rolled: Annotated[bool, typer.Option("--roll", help=_("Roll the dice instead."))] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help=_("With --roll: the same seed, the same roll."))
    ] = None,
    scenario: Annotated[
        str | None, typer.Option(metavar="GAME", help=_("Take the units from this scenario."))
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help=_("List every outcome, with its fraction however long."))
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    if "-h" in dice:
        say(context.get_help())
        return
    for word in dice:
        if word.startswith("--"):
            raise BourgadeError(_("No such option: {option}").format(option=word[:40]))
    cards = booklet_cards() if scenario is None else cards_of(load(scenario))
    fight = read_fight(" ".join(dice), cards)
    if rolled:
        result = roll(fight, fair_dice(seed))
        if as_json:
            print_json(result)
        else:
            for label, text in telling.roll_lines(result):
                say(_("{label}: {text}").format(label=label, text=text))
    elif as_json:
        print_json(_as_json(fight, exact_odds(fight)))
    else:
        _show(fight, exact_odds(fight), cards, every)


def _as_json(fight: Fight, odds: Odds) -> Json:
    data: Json = {
        "attack": colours(fight.attack()),
        "defence": colours(fight.defence()),
        "outcomes": [
            {"kill": kill, "disrupt": disrupt, "push": push, "trample": trample, "p": str(p)}
            for (kill, disrupt, push, trample), p in odds.outcomes()
        ],
        "retaliation": [
            {"kill": kill, "disrupt": disrupt, "p": str(p)}
            for (kill, disrupt), p in odds.retaliation.items()
        ],
    }
    if powers := [use.power.cause for uses in fight.chosen for use in uses]:
        data["powers"] = powers
    if count := fight.attack_dice.count(DOOM):
        data["doom"] = [{**faces, "p": str(p)} for faces, p in doom_odds(count)]
    return data


def _show(fight: Fight, odds: Odds, cards: Cards, every: bool) -> None:
    def table(title: str, rows: list[tuple[str, Fraction]], count: int) -> None:
        exact = every or all(len(str(p)) <= LONGEST_FRACTION for _name, p in rows)
        header = [_("Chance"), _("Exactly")][: 1 + exact]
        print_table(title, header, [(name, percent(p, 2), p)[: 2 + exact] for name, p in rows])
        if count > len(rows):
            message = _("{shown} of {count} shown; --all or --json gives each with its fraction.")
            say(message.format(shown=len(rows), count=decimal(count, 0)))
        elif not exact:
            say(_("The fractions are long; --all or --json gives them."))

    attack, defence = telling.dice_text(fight.attack()), telling.dice_text(fight.defence())
    say(_("Attack: {attack}. Defence: {defence}.").format(attack=attack, defence=defence))
    for note in telling.grant_notes(fight, cards) + telling.notes(fight, cards):
        say(note)
    headlines = telling.headlines(odds)
    table(_("In short"), headlines, len(headlines))

    names = telling.face_names()
    shown = [name for name in (*RESULTS, "hits") if len(odds.spread[name]) > 1]
    if shown:
        rows = [
            [count, *(percent(p) if (p := odds.at_least(name, count)) else "" for name in shown)]
            for count in telling.likely_counts(odds)
        ]
        rows.append([_("Mean"), *(decimal(odds.mean(name)) for name in shown)])
        print_table(_("At least"), [names[name] for name in shown], rows)

    limit = None if every else ROWS
    outcomes = [
        (telling.results_text(dict(zip(RESULTS, outcome, strict=True))), p)
        for outcome, p in islice(odds.outcomes(), limit)
    ]
    table(_("What gets through"), outcomes, len(odds.ways))
    if odds.hit_back:
        returned = telling.retaliation_rows(odds)
        table(_("Retaliation"), returned[:limit], len(returned))
    if doomed := telling.doom_rows(fight):
        table(_("Doom dice"), doomed[:limit], len(doomed))
