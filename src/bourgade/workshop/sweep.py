"""Some numbers of a scenario, tried in every combination, to find its fairest settings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from bourgade.core.errors import BourgadeError
from bourgade.core.game import Game, Json
from bourgade.scenario import ScenarioError, game_of
from bourgade.text.locale import Domain
from bourgade.workshop.fairness import (
    Unfairness,
    leader,
    looks_until,
    unfairness,
    verdict,
    weak_bot_warnings,
)
from bourgade.workshop.findings import GAMES_A_SEAT, never_texts
from bourgade.workshop.intervals import Rate
from bourgade.workshop.knobs import MOST_SETTINGS, knob_of, with_values
from bourgade.workshop.labels import ReportLabels
from bourgade.workshop.plan import Plan
from bourgade.workshop.seating import derive
from bourgade.workshop.simulation import Run, play_on
from bourgade.workshop.summary import summarise
from bourgade.workshop.wording import decimal, percent
from bourgade.workshop.workers import Workers

_ = Domain("workshop").gettext

FINALISTS = 3  # A race never drops below so many settings.
ROW_KEYS = ("games", "draws", "never", "teams", "sides", "order", "gauges")


class Sweep:
    """A run for each setting that makes a playable scenario, and the reason for each other.

    The setting that looks best has had luck on its side, so it is played again from other seeds,
    and those games alone give its figures. In a `race`, the worse half stop at each look.
    """

    def __init__(
        self,
        game: Game,
        texts: Sequence[str],
        bots: Sequence[str],
        seed: int,
        games: int,
        *,
        race: bool,
        titles: Mapping[str, str] | None = None,
    ) -> None:
        knobs = [knob_of(text, game.scenario) for text in texts]
        if len({knob.name for knob in knobs}) < len(knobs):
            raise BourgadeError(_("Each number can be swept only once."))
        if prod(len(knob.values) for knob in knobs) > MOST_SETTINGS:
            message = _("A sweep tries {most} settings at most: give fewer values.")
            raise BourgadeError(message.format(most=MOST_SETTINGS))
        self.names = [knob.name for knob in knobs]
        self.titles = {name: (titles or {}).get(name, name) for name in self.names}
        self.settings: list[Json] = []
        self.trials: list[Run] = []
        self.refused: list[Json] = []
        for values in product(*(knob.values for knob in knobs)):
            setting = dict(zip(self.names, values, strict=True))
            try:
                changed = game_of(with_values(game.scenario, knobs, values), **game.options())
            except ScenarioError as error:
                self.refused.append({"values": setting, "reason": error.problems[0].message})
            else:
                self.settings.append(setting)
                self.trials.append(Run(Plan.of(changed, bots, seed), games))
        if not self.trials:
            raise BourgadeError(self._refusals()[0])
        self.replay: tuple[int, Run] | None = None  # The best setting's number, and its new run.
        self.looks = looks_until(games) if race else [games]
        self.field_sizes = [len(self.trials)]  # How many settings play up to each look.
        for _look in self.looks[1:]:
            size = self.field_sizes[-1]
            self.field_sizes.append(min(size, max(FINALISTS, (size + 1) // 2)))
        steps = zip(self.field_sizes, self.looks, [0, *self.looks], strict=False)
        self.most_games = games + sum(size * (look - last) for size, look, last in steps)

    @property
    def runs(self) -> list[Run]:
        return self.trials + ([self.replay[1]] if self.replay else [])

    def play(self, pool: Workers, on_progress: Callable[[int], object]) -> None:
        def report(_played: int) -> None:
            on_progress(sum(run.tally.games for run in self.runs))

        field = list(range(len(self.trials)))
        for size, games in zip(self.field_sizes, self.looks, strict=True):
            field = sorted(field[:size])
            runs = [self.trials[number] for number in field]
            play_on(runs, games, pool, on_progress=report)
            if runs[-1].cut_short:
                return
            field.sort(key=lambda number: _rank(unfairness(summarise(self.trials[number]))))
        best = self.trials[field[0]]
        if not unfairness(summarise(best)).is_dead:
            fresh = Run(replace(best.plan, seed=derive(best.plan.seed, "replay")), best.asked)
            self.replay = field[0], fresh
            play_on([fresh], fresh.asked, pool, on_progress=report)

    def figures(self, labels: ReportLabels) -> Json:
        """The settings in the order tried. With no live one played, `fairest` is None."""
        summaries = [summarise(run) for run in self.trials]
        # The reader will look at the lowest row, so the intervals hold for all the rows at once.
        scores = [unfairness(summary, len(summaries) * len(self.looks)) for summary in summaries]
        replayed = None
        if self.replay and self.replay[1].tally.games:
            replayed = self.replay[0]
            summaries[replayed] = summarise(self.replay[1])
            scores[replayed] = unfairness(summaries[replayed])
        alive = [n for n, score in enumerate(scores) if score.is_known and not score.is_dead]
        best = (
            replayed
            if replayed in alive
            else min(alive, key=lambda n: _rank(scores[n]), default=None)
        )
        close = (
            []
            if best is None
            else [n for n in alive if verdict(scores[n], scores[best]) != "fairer"]
        )
        rows = [
            {
                "values": self.settings[n],
                "unfairness": scores[n].as_json(),
                "leader": leader(summaries[n]),
                "may_be_fairest": n in close,
                "replayed": n == replayed,
                **{key: summaries[n][key] for key in ROW_KEYS},
            }
            for n in range(len(summaries))
        ]
        sentences = _dead_texts(scores)
        if best is not None:
            sentences += self._best_texts(rows[best], scores[best], len(close) - 1, labels)
            if summaries[best]["games"] >= GAMES_A_SEAT * summaries[best]["players"]:
                sentences += never_texts(summaries[best], labels)
        warnings = weak_bot_warnings([*self.trials[0].plan.bots])
        return {
            "numbers": self.names,
            "settings": rows,
            "fairest": None if best is None else self.settings[best],
            "refused": self.refused,
            "findings": [*sentences, *self._refusals(), *warnings],
        }

    def _best_texts(
        self, row: Json, figure: Unfairness, rivals: int, labels: ReportLabels
    ) -> list[str]:
        value, interval = figure.cells()
        message = (
            _(
                "The fairest setting is {setting}. Played again from fresh seeds, its unfairness"
                " is {value} points ({interval}). Other rows may look lower by luck."
            )
            if row["replayed"]
            else _(
                "The fairest setting so far is {setting}. It has not been played again from fresh"
                " seeds, so luck flatters its unfairness of {value} points ({interval})."
            )
        )
        sentences = [
            message.format(setting=self._text(row["values"]), value=value, interval=interval)
        ]
        if figure.low > 0 and row["leader"]:
            still = _("Even this setting is unfair. It favours: {leader}.")
            sentences.append(still.format(leader=_leader_text(row["leader"], labels)))
        if rivals:
            doubt = _("Other settings that may be as fair: {count}. More games would tell.")
            sentences.append(doubt.format(count=rivals))
        return sentences

    def _refusals(self) -> list[str]:
        message = _("{setting} cannot be played: {reason}")
        return [
            message.format(setting=self._text(each["values"]), reason=each["reason"])
            for each in self.refused
        ]

    def _text(self, setting: Json) -> str:
        return ", ".join(f"{self.titles[name]} = {value}" for name, value in setting.items())


def sweep_header() -> list[str]:
    return [_("Unfairness"), _("95% interval"), _("Most wins"), _("Draws"), _("Games")]


def sweep_cells(row: Json, labels: ReportLabels) -> list[str]:
    """One setting's figures, under `sweep_header`."""
    games, draws, figure = row["games"], row["draws"], row["unfairness"]
    low, high = figure["ci95"]
    score = Unfairness(figure["value"], low, high, Rate(draws["games"], games, games))
    count = decimal(games, 0)
    return [
        *score.cells(),
        _leader_text(row["leader"], labels) if row["leader"] else "–",
        percent(draws["share"], 0) if games else "–",
        _("{games}, fresh").format(games=count) if row["replayed"] else count,
    ]


def _leader_text(best: Json, labels: ReportLabels) -> str:
    grouping, name = best["grouping"], labels.name(best["grouping"], best["id"])
    forms = {"order": _("Turn order {name}"), "starts": _("Start {name}")}
    subject = forms.get(grouping, "{name}").format(name=name)
    return f"{subject} ({percent(best['share'], 0)})"


def _dead_texts(scores: list[Unfairness]) -> list[str]:
    dead = sum(score.is_dead for score in scores)
    if dead == len(scores):
        return [_("Every setting ends in a draw too often to be called fair.")]
    message = _("Settings that end in a draw too often to be called fair: {count}.")
    return [message.format(count=dead)] if dead else []


def _rank(score: Unfairness) -> tuple[bool, float]:
    return score.is_dead, score.value
