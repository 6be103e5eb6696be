"""Monte Carlo tree search over sampled hands, as a yardstick for `search`.

    PYTHONPATH=benchmarks bourgade simulate princes --bots search:40,tree.Tree

It has the same candidates, playouts, horizon and evaluation as `search`, so the two differ only
in how they spend their playouts. Nodes are open-loop: a child is reached by an action, whatever
the dice did on the way. Each seat picks by PUCT, with priors from the policy's ratings.
"""

import math

from bourgade import CHANCE, OVER, Game, State
from bourgade.bots.builtin import SearchBot

PLAYOUTS = 40
EXPLORATION = 0.5
TEMPERATURE = 0.02  # Of the priors, in winning chances.


class Node:
    def __init__(self) -> None:
        self.visits = 0
        self.wins = 0.0  # Of the seat whose action leads here.
        self.children: dict[tuple[int, int], Node] = {}  # By seat and action.


class Tree(SearchBot):
    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed, 0.0, PLAYOUTS)

    def choose(self, state: State) -> int:
        actions = [runner.action for runner in self.search.field(state)]
        if len(actions) == 1:
            return actions[0]
        root = Node()
        horizon = self.search.policy.horizon(state)
        for _ in range(self.playouts):
            self.search.futures.shuffle()
            self.search.futures.rewind()
            self.descend(root, state.determinize(state.player, self.random.random), horizon)
        children = {action: root.children[state.player, action] for action in actions}
        return max(actions, key=lambda action: (children[action].visits, children[action].wins))

    def descend(self, root: Node, state: State, horizon: int) -> None:
        """Go down to a new node, play on from it, and count the result all the way up."""
        path: list[tuple[int, Node]] = []
        node = root
        while state.player != OVER and (node is root or node.visits):
            if state.player != CHANCE:
                seat = state.player
                action = self.select(node, state)
                node = node.children[seat, action]
                path.append((seat, node))
                state.advance(action)
            elif self.search.policy.clock(state) < horizon:
                state.advance(state.sample(self.random.random()))
            else:
                break
        chances = self.search.play_on(state, horizon)
        for seat, node in path:
            node.visits += 1
            node.wins += chances[seat]

    def select(self, node: Node, state: State) -> int:
        runners = self.search.field(state)
        children = [node.children.setdefault((state.player, r.action), Node()) for r in runners]
        priors = [math.exp(runner.prior / TEMPERATURE) for runner in runners]
        visits = sum(child.visits for child in children)
        usual = sum(child.wins for child in children) / max(1, visits)
        urge = EXPLORATION * math.sqrt(1 + visits) / sum(priors)
        scores = [
            (child.wins / child.visits if child.visits else usual)
            + urge * prior / (1 + child.visits)
            for child, prior in zip(children, priors, strict=True)
        ]
        return runners[scores.index(max(scores))].action
