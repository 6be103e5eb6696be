"""The games that training plays, and the tasks that workers run on them."""

from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from bourgade.bots.extractor import Extractor
from bourgade.bots.model import NO_VERBS, Model, Networks
from bourgade.bots.network import Layers
from bourgade.bots.part import features_of
from bourgade.bots.search import Search
from bourgade.bots.self_play import Trajectories, contest, lead_in, play_itself
from bourgade.core.collector import uncollected
from bourgade.core.errors import BourgadeError
from bourgade.core.game import Game
from bourgade.scenario import game_of
from bourgade.scenario.options import options_of
from bourgade.workshop.training.samples import Questions, samples_of

VARIANTS = 500  # Building a game costs as much as playing a few, so each is played many times.
VARIED = 0.7  # The share of games on variants, when they are asked for.
HEAD_STARTS = 0.35
GUESTS = 0.5  # The share of games in which a guest has some seats.
TAUGHT = 0.0015  # The share of plans that a search chooses. They take about a sixth of the time.
TRIES = 20

AllLayers = dict[str, Layers]


@dataclass(frozen=True)
class Course:
    games: tuple[Game, ...]  # Of one rule set.
    varied: float  # The share of games on other maps, decks, numbers and options.
    seed: int
    # Weights that sit in on some games. Sides that only meet each other forget how to answer
    # what none of them plays any more.
    guest: AllLayers | None = None

    def draw(self, random: Random) -> tuple[Game, Extractor]:
        game = random.choice(self.games)
        is_varied = random.random() < self.varied
        number = random.randrange(VARIANTS // len(self.games) + 1) + 1 if is_varied else 0
        return _variant(game, self.seed, number)


@dataclass(frozen=True)
class Score:
    """Sums over some games of one seat against the others."""

    games: int = 0
    wins: float = 0.0
    even: float = 0.0  # The wins of a seat that is as good as the others.
    lead: float = 0.0

    def __add__(self, other: "Score") -> "Score":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Score(*[ours + theirs for ours, theirs in pairs])


@uncollected()
def play_batches(
    course: Course, layers: AllLayers, seed: str, batches: int, games: int
) -> list[dict[str, Questions]]:
    """So many batches, each of so many games."""
    random = Random(seed)
    usher = Networks(layers)
    networks = usher.recording()
    guest = None if course.guest is None else Networks(course.guest)
    found = []
    for _ in range(batches):
        trajectories = Trajectories()
        for _ in range(games):
            game, extractor = course.draw(random)
            state = game.new_state()
            guide = Model(extractor, usher)
            if random.random() < HEAD_STARTS:
                lead_in(guide, state, random.random)
            teacher = Search(guide, random.random, NO_VERBS)
            model = Model(extractor, networks)
            guests = {}
            if guest is not None and random.random() < GUESTS:
                seats = random.sample(range(game.players), game.players - 1)
                guests = dict.fromkeys(seats[: random.randint(1, 2)], Model(extractor, guest))
            play_itself(model, teacher, TAUGHT, state, random.random, trajectories, guests)
        found.append(samples_of(networks, trajectories))
        for head in networks.heads.values():
            head.sheet.clear()
    return found


@uncollected()
def play_match(course: Course, ours: AllLayers, theirs: AllLayers | None, games: range) -> Score:
    """One team of ours, in rotation, against theirs or against random play."""
    networks, rival = Networks(ours), None if theirs is None else Networks(theirs)
    score = Score()
    for number in games:
        # A deal is played from each seat in turn, which cancels some of its luck.
        random = Random(f"match {course.seed} {number // 12} {number % 12 // 4}")
        game, extractor = course.draw(random)
        seat, teams = number % game.players, extractor.teams
        model, other = (
            Model(extractor, networks),
            None if rival is None else Model(extractor, rival),
        )
        state = game.new_state()
        contest([model if team == teams[seat] else other for team in teams], state, random.random)
        end = model.judge(state)
        score += Score(1, end.chance(seat), 1 / len(set(teams)), end.lead(seat))
    return score


@lru_cache(maxsize=2 * VARIANTS)
def _variant(game: Game, seed: int, number: int) -> tuple[Game, Extractor]:
    """Number 0 is the game itself, and so is a variant that cannot be played."""
    part = features_of(game)
    random = Random(f"variant {seed} {number}")
    for _ in range(TRIES if number else 0):
        scenario = deepcopy(game.scenario)
        part.vary(scenario, random)
        try:
            options = options_of(scenario)
            players = random.choice([*[game.players] * 3, *options["players"]])
            blank_map = random.choice([game.blank_map] * 6 + options["blank_map"])
            game = game_of(scenario, players=players, blank_map=blank_map)
        except BourgadeError:
            continue
        break
    return game, part.extractor(game)
