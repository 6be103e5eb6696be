"""Makes a game's table of actions, with room for what its scenario can use and no more."""

from bourgade.village.rules import actions
from bourgade.village.rules.attack import DIE_OPTIONS, RANKS
from bourgade.village.rules.bonus import BONUSES
from bourgade.village.rules.tables import VillageTables
from bourgade.village.rules.things import ORDERS


def number_actions(game: VillageTables, own: actions.Sizes) -> None:
    """`own` has the families of the rule set and of the script."""
    areas = game.board.size
    sizes = {
        actions.WORD: (actions.DRAW_CARD + 1, 1),
        actions.UNIT: (game.roster.size, 1),
        actions.CARD: (max(len(game.council), len(game.cards)), 1),
        actions.DIE: (min(RANKS, len(game.roster.kinds)), DIE_OPTIONS),
        actions.TILE: (len(game.faces), 1),
        actions.GIVE_ORDER: (areas, ORDERS),
        actions.MOVE: (areas, 1),
        actions.MELEE: (areas, 1),
        actions.SHOOT: (areas if game.roster.shooters else 0, 1),
        actions.EXPLORE: (areas if game.faces else 0, 1),
        actions.PLACE: (areas, 1),
    }
    for bonus in BONUSES:
        sizes[bonus] = (bonus.size(game), 1)
    game.actions = actions.ActionTable(sizes | own)
    game.action_count = len(game.actions.families)
