"""Plays one seeded game and checks it."""

import random
from collections import Counter

from support.checker import battle, beasts, contract, harbour, princes, secrets
from support.checker.faults import Fault, frozen, require, require_same
from support.checker.history import check_history
from support.checker.players import Landmarks, Player

from bourgade import CHANCE, OVER

AUDITS = 0.004
REPLAYS = 0.04
RECOUNTS = {"harbour": harbour.recount, "beasts": beasts.recount, "princes": princes.recount}
RECOUNTS["battle"] = battle.recount


class Checker:
    """Every step has the cheap checks, and every ending a recount. The rest are sampled.

    `audits` is the share of steps that are checked in full. `replays` is the share of games that
    go again through a Match. Neither changes the game that a seed gives.
    """

    def __init__(self, game, audits=AUDITS, replays=REPLAYS):
        self.game = game
        self.layout = game.layout()
        self.landmarks = Landmarks(self.layout, game.new_state().view(None))
        self.audits = audits
        self.replays = replays
        self.tables = frozen(game, tables=True)
        self.opening = frozen(game.new_state())
        self.reached = Counter()  # In how many games each verb, event and ending came up.
        self.done = Counter()  # Games, steps, audits and replays.

    def check(self, seed):
        """Play a game and return its actions, or raise Fault."""
        actions = []
        try:
            self._play(seed, actions)
        except Exception as error:
            raise Fault(f"seed {seed}, after {len(actions)} steps: {error}") from error
        return actions

    def check_tables(self):
        require_same(self.tables, frozen(self.game, tables=True), "the game's tables never change")
        require_same(self.opening, frozen(self.game.new_state()), "every game starts the same")

    def _play(self, seed, actions):
        game = self.game
        uniform = random.Random(seed).random
        rng = random.Random(f"checks {seed}")
        distances = self.landmarks.pick(uniform)
        players = [Player(uniform, distances) for _ in range(game.players)]
        state = game.new_state()
        state.log = []
        clones = []
        verbs = []
        while state.player != OVER:
            legal = contract.check_legal_list(game, state)
            if rng.random() < self.audits:
                self._audit(state, rng)
                clones.append((len(actions), state.clone(), frozen(state)))
            if state.player == CHANCE:
                action = state.sample(uniform())
            else:
                offered = state.offered(state.player)
                require([each["id"] for each in offered] == legal, "the view offers what is legal")
                require(len({each["text"] for each in offered}) == len(legal), "texts are unique")
                action = players[state.player].choose(offered)
                verbs.append(offered[legal.index(action)]["verb"])
            state.apply(action)
            actions.append(action)
            require(len(actions) <= game.max_steps, "a game keeps to its bound")
        require(state.legal_actions() == [], "a finished game offers nothing")
        self._recount(state, None)
        self._check_clones(state, actions, clones)
        if rng.random() < self.replays:
            self._audit(state, rng)
            check_history(game, self.layout, actions, frozen(state), rng)
            self.check_tables()
            self.done["replays"] += 1
        self.reached.update(["verb " + verb for verb in set(verbs)])
        self.reached.update({"event " + event["event"] for event in state.log})
        self.reached["ending " + state.outcome()["ending"]] += 1
        self.done.update(games=1, steps=len(actions))

    def _recount(self, state, seat):
        view = state.view(seat)
        contract.check_view(state, seat, view)
        require(view["round"] <= self.game.rounds, "a game keeps to its rounds")
        RECOUNTS[self.game.rules](self.game, self.layout, state, view)
        return view

    def _audit(self, state, rng):
        before = frozen(state)
        contract.check_texts(state)
        contract.check_chances(state)
        contract.check_refusals(self.game, state, rng)
        decider = state.player if state.player >= 0 else None
        seat = rng.choice([decider, None, *range(self.game.players)])
        view = self._recount(state, seat)
        if self.layout["cards"]:
            secrets.check_hands(self.game, state, seat, view, rng)
        require_same(before, frozen(state), "looking changes nothing")
        self.done["audits"] += 1

    def _check_clones(self, state, actions, clones):
        """Clones share lists: none was changed by the rest of the game, and each plays on alike."""
        if not clones:
            return
        final = frozen(state)
        for _, clone, taken in clones:
            require_same(taken, frozen(clone), "a clone is a copy that later play leaves alone")
        for position, clone, _ in clones[:: 1 + len(clones) // 4]:
            for action in actions[position:]:
                clone.apply(action)
            require_same(final, frozen(clone), "a clone plays on to the same end")
        require_same(final, frozen(state), "playing a clone leaves the original alone")
