"""The odds and rolls in the reader's language, for the terminal and the page alike."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from bourgade.core.dice import DOOM
from bourgade.core.game import Json
from bourgade.text.grammar import _ as word
from bourgade.text.grammar import all_of, labelled
from bourgade.text.locale import Domain
from bourgade.village.odds.exact import Odds, doom_odds, exact_odds
from bourgade.village.odds.fight import NO_USES, Fight
from bourgade.village.odds.pools import Pool, colours
from bourgade.village.rules.powers import DEFENDING, SHIELDS, TRAIT_POWERS, power_of, source_of
from bourgade.village.rules.traits import BOONS
from bourgade.village.words.powers import named_power
from bourgade.village.words.traits import TRAITS
from bourgade.workshop.odds.cards import Cards
from bourgade.workshop.wording import percent

_ = Domain("workshop").gettext


def face_names() -> dict[str, str]:
    return {
        "kill": _("Kill"),
        "disrupt": _("Disrupt"),
        "push": _("Push"),
        "trample": _("Trample"),
        "shield": _("Shield"),
        "blank": _("Blank"),
        "death": _("Death"),
        "rally": _("Rally"),
        "delayed_rally": _("Delayed Rally"),
        "hits": _("Kill or Disrupt"),
    }


def die_names() -> dict[str, str]:
    return {
        "black": _("black"),
        "red": _("red"),
        "yellow": _("yellow"),
        "white": _("white"),
        "purple": _("purple"),
        "doom": _("doom"),
    }


def boon_names() -> dict[str, str]:
    return {trait: word(TRAITS[trait].name) for trait in BOONS}


def dice_text(pools: Sequence[Pool]) -> str:
    """A side's dice, such as `2 × red, 1 × yellow`."""
    names = die_names()
    counts = Counter(colours(pools))
    return ", ".join(f"{count} × {names[die]}" for die, count in counts.items()) or _("no dice")


def results_text(results: dict[str, int]) -> str:
    """Counted faces, such as `1 × Kill, 2 × Push`."""
    names = face_names()
    parts = [f"{count} × {names[face]}" for face, count in results.items() if count]
    return ", ".join(parts) or _("nothing")


def headlines(odds: Odds) -> list[tuple[str, Fraction]]:
    """The few chances that a player asks for first."""
    rows = [
        (_("At least one Kill or Disrupt"), odds.at_least("hits", 1)),
        (_("At least one Kill"), odds.at_least("kill", 1)),
        (_("Nothing gets through"), 1 - odds.anything),
    ]
    if odds.hit_back:
        rows.append((_("The attackers are hit back"), odds.hit_back))
    return rows


def likely_counts(odds: Odds) -> range:
    """The numbers of a result that are worth a row: some result reaches each 1 time in 2,000."""
    reached = [
        count
        for name, chances in odds.spread.items()
        for count in range(len(chances))
        if odds.at_least(name, count) * 2000 >= 1
    ]
    return range(1, max(reached) + 1)


def retaliation_rows(odds: Odds) -> list[tuple[str, Fraction]]:
    """What the attackers can take in return, the likeliest first."""
    rows = sorted(odds.retaliation.items(), key=lambda row: row[1], reverse=True)
    return [(results_text({"kill": kill, "disrupt": disrupt}), p) for (kill, disrupt), p in rows]


def doom_rows(fight: Fight) -> list[tuple[str, Fraction]]:
    """How the attack's doom dice can fall, the likeliest first."""
    count = fight.attack_dice.count(DOOM)
    return [(results_text(faces), p) for faces, p in doom_odds(count)] if count else []


def notes(fight: Fight, cards: Cards) -> list[str]:
    """A sentence for each rule that bears on this attack."""
    units = fight.attackers + fight.defenders
    terror = _("Terror: the attackers keep all their dice 1 time in {count}; otherwise: {dice}.")
    defence = fight.halves[1]
    rules = [
        (fight.ranged, _("A shot: no Retaliation, Terror, Support or stakes.")),
        (fight.gigantic, _("A gigantic attack on one area: no Retaliation or Terror.")),
        (fight.terror, terror.format(count=2**fight.terror, dice=dice_text(fight.attack(True)))),
        (fight.supporters(), _("Support adds a white die.")),
        (fight.sure_blow, _("Sure blow adds a red die.")),
        (fight.stakes and fight.melee, _("Stakes add a white defence die.")),
        (defence.cover, _("Cover re-rolls one defence die.")),
        (defence.bonus < fight.parties[1].total(SHIELDS), _("The marsh takes one Shield away.")),
        (
            any(pool.dodges for pool in defence.pools),
            _("Dodge: nothing gets through if every defender escapes."),
        ),
        (
            any(pool.retaliating for pool in defence.pools),
            _("Retaliation: Kills and Disrupts on some defence dice hit the attackers."),
        ),
        (
            DOOM in fight.attack_dice,
            _("A doom die’s Disrupt counts as one; see its other faces apart."),
        ),
        (DOOM in fight.defence_dice, _("A doom die has no Shield, and stops nothing.")),
    ]
    causes = [power.cause for party in fight.parties for power in party.powers]
    causes += [
        trait
        for trait, term in TRAITS.items()
        if term.rule == "U2" and trait not in TRAIT_POWERS and any(trait in u.traits for u in units)
    ]
    told = [_power(cause, cards) for cause in dict.fromkeys(causes) if cause != "retaliation"]
    told += _chosen(fight, cards) + _uncounted(fight, cards)
    told += [sentence for applies, sentence in rules if applies]
    return told + (caveats(fight) if units else [])


def caveats(fight: Fight) -> list[str]:
    """What the odds assume that the players decide."""
    lines = []
    if fight.chosen != NO_USES:
        lines.append(
            _(
                "A power with a price or a limit counts as used whenever it is offered, for as "
                "many units as its player’s goods and uses allow."
            )
        )
    if fight.skipped:
        lines.append(
            _("Some powers with a price or a limit are left out: there are too many dice.")
        )
    if any("ruthless" in unit.traits for unit in fight.attackers):
        lines.append(_("The Kill that Ruthless can buy is not counted."))
    if fight.attackers:
        lines.append(_("Re-rolls of a die that the attacker picks, as by Feint, are not counted."))
    return lines


def _chosen(fight: Fight, cards: Cards) -> list[str]:
    """The powers with a price or a limit, how far each is counted, and the odds without them."""
    lines = []
    for offers, chosen in zip(fight.offers(), fight.chosen, strict=True):
        counted = Counter(use.power for use in chosen)
        for power, units in Counter(use.power for use in offers).items():
            message = _("Counted for {count} of {units} units: {power}")
            if counted[power] in (0, units):
                message = _("Counted: {power}") if counted[power] else _("Not counted: {power}")
            text = _power(power.cause, cards)
            lines.append(message.format(count=counted[power], units=units, power=text))
    if fight.chosen != NO_USES:
        chance = percent(exact_odds(fight.declined()).at_least("hits", 1))
        message = _("If no power is chosen, a Kill or a Disrupt gets through {chance} of the time.")
        lines.append(message.format(chance=chance))
    return lines


def _power(cause: str, cards: Cards) -> str:
    if cause in TRAITS:
        return labelled(word(TRAITS[cause].name), word(TRAITS[cause].text))
    return named_power(cards.lexicons[source_of(cause)[0]], cause)


def _uncounted(fight: Fight, cards: Cards) -> list[str]:
    """The powers of these units that could apply, but wait for a wound or a charge."""
    lines = []
    for shift, units in ((0, fight.attackers), (DEFENDING, fight.defenders)):
        for unit in units:
            own = [power_of(row) for row in cards.kinds[unit.kind].get("powers", [])]
            for power in own:
                waits = power not in unit.powers and not power.is_lent
                if waits and power.moments >> shift >> fight.manner & 1:
                    lines.append(_("Not counted: {power}").format(power=_power(power.cause, cards)))
    return list(dict.fromkeys(lines))


def grant_notes(fight: Fight, cards: Cards) -> list[str]:
    """Which granted traits are counted, and which the reader must add where they apply."""
    lines = []
    for unit in dict.fromkeys(fight.attackers + fight.defenders):
        grantable = cards.grantable(unit.kind)
        had = [word(TRAITS[trait].name) for trait in grantable if trait in unit.traits]
        lacked = [word(TRAITS[trait].name) for trait in grantable if trait not in unit.traits]
        name = cards.name(unit.kind)
        if had:
            lines.append(_("{unit}: counted with {traits}.").format(unit=name, traits=all_of(had)))
        if lacked:
            message = _(
                "{unit}: counted without {traits}, which this scenario grants at times. "
                "Write “with {trait}” after the unit if it has it."
            )
            lines.append(message.format(unit=name, traits=all_of(lacked), trait=lacked[0]))
    return lines


def roll_lines(rolled: Json) -> list[tuple[str, str]]:
    """A roll as labelled lines."""
    dice, faces = die_names(), face_names()

    def fallen(throws: list[Json]) -> str:
        return ", ".join(f"{faces[throw['face']]} ({dice[throw['die']]})" for throw in throws)

    lines = [(_("Terror"), fallen(rolled["terror"])), (_("Attack"), fallen(rolled["attack"]))]
    lines.append((_("Defence"), fallen(rolled["defence"])))
    return [line for line in lines if line[1]] + verdict_lines(rolled)


def verdict_lines(rolled: Json) -> list[tuple[str, str]]:
    """What a roll comes to, as labelled lines."""
    lines = []
    if cover := rolled["cover"]:
        faces = face_names()
        change = _("{before} re-rolled to {after}")
        lines.append(
            (_("Cover"), change.format(before=faces[cover["was"]], after=faces[cover["face"]]))
        )
    thrown = rolled["attack"]
    if doomed := Counter(throw["face"] for throw in thrown if throw["die"] == "doom"):
        lines.append((_("Doom dice"), results_text(doomed)))
        if doomed.total() == len(thrown) and not rolled["defence"]:
            return lines
    result = _("dodged") if rolled["dodged"] else results_text(rolled["result"])
    lines.append((_("Result"), result))
    if any(rolled["retaliation"].values()):
        lines.append((_("Retaliation"), results_text(rolled["retaliation"])))
    return lines
