"""Exact odds of an attack, from dice notation or from an action that a game offers.

>>> str(exact_odds(read_fight("R : N")).at_least("kill", 1))
'1/6'
"""

from bourgade.village.odds.exact import Odds, exact_odds
from bourgade.village.odds.fight import Fight
from bourgade.workshop.odds.notation import NotationError, read_fight
from bourgade.workshop.odds.offered import attack_odds

__all__ = ["Fight", "NotationError", "Odds", "attack_odds", "exact_odds", "read_fight"]
