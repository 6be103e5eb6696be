"""Random play through OpenSpiel's interface."""

from random import Random


def step_at_random(state, random):
    if state.is_chance_node():
        outcomes, chances = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(random.choices(outcomes, chances)[0])
    else:
        state.apply_action(random.choice(state.legal_actions()))


def played(game, steps, seed=0):
    """The first decision after so many random steps, or the end."""
    state, random = game.new_initial_state(), Random(seed)
    while not state.is_terminal() and (state.move_number() < steps or state.is_chance_node()):
        step_at_random(state, random)
    return state
