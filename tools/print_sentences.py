"""Print what seeded games say, one example of each pattern, so that it can all be proofread.

    python tools/print_sentences.py --games 20            each scenario, with each of its options
    python tools/print_sentences.py --game my.toml --lang fr --examples 3

Sentences have one pattern if they differ only in their players, numbers, things and places. Each
line starts with how often its pattern was met.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.checker.variants import variants
from support.sentences import NAMES, explained, played

import bourgade
from bourgade.core.game import Game
from bourgade.scenario.sources import BUILT_IN
from bourgade.text import places
from bourgade.text.grammar import _
from bourgade.text.lexicon import lexicon
from bourgade.text.locale import LANGUAGES, speaking
from bourgade.text.nouns import NOUNS, TITLES

ARTICLE = r"(?:(?:the|an?|les?|la|une?|des|du|aux?|de|à) |[dl]’)*"
UNFOLDED = ("explanation", "goal")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=20, help="how many of each scenario")
    parser.add_argument("--game", action="append", help="only this scenario or file")
    parser.add_argument("--lang", choices=LANGUAGES, action="append", help="only this language")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--examples", type=int, default=1, help="how many of each pattern")
    options = parser.parse_args()
    languages = options.lang or LANGUAGES
    found: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    for name in options.game or BUILT_IN:
        games = [v.game() for v in variants([name])] if name in BUILT_IN else [bourgade.load(name)]
        seeds = range(options.seed, options.seed + options.games)
        said = Counter(
            chain(
                *(explained(game, languages) for game in games),
                *(played(games[seed % len(games)], seed, languages) for seed in seeds),
            )
        )
        folds = {lang: folder(games[0], lang) for lang in languages}
        for (lang, sort, text), count in said.items():
            found[lang, sort, text if sort in UNFOLDED else folds[lang](text)][text] += count
    heading = None
    for (lang, sort, _pattern), texts in sorted(found.items()):
        if heading != (heading := f"\n# {lang}: {sort}"):
            print(heading)
        # The commonest example, then the rarest, in which slips are likelier.
        first, *others = (text for text, _count in texts.most_common())
        print(texts.total(), "\n    ".join([first, *others[::-1]][: options.examples]))


def folder(game: Game, lang: str) -> Callable[[str], str]:
    """Gives the pattern of a sentence of this game."""
    words = lexicon(game)
    with speaking(lang):
        things = [
            form
            for category, nouns in NOUNS.items()
            for key in {
                *nouns,
                *words.book.nouns.get(category, ()),
                *words.made_up.get(category, ()),
            }
            for form in (
                words.name(category, key),
                words.count(category, key),
                words.plural(category, key),
            )
        ]
        things += [words.name(category, key) for category in TITLES for key in TITLES[category]]
        named = (*places.LANDMARKS.values(), *places.GROUNDS.values(), *places.PARTS.values())
        spots = [form for name in named for form in _(name).split("; ")]
        bearings = [_(bearing).format(place="") for bearing in places.BEARINGS]
    steps = [
        (re.compile("|".join(map(re.escape, sorted(bearings, key=len, reverse=True)))), ""),
        (_any_of([*things, *spots, *NAMES]), "§"),
        (re.compile(r"\d+( ×)?"), "§"),
        (re.compile(r" \([×§]+\)"), ""),
        (re.compile(r"§(?:(?:,| and| et)? §)+"), "§"),
    ]

    def fold(text: str) -> str:
        for pattern, blank in steps:
            text = pattern.sub(blank, text)
        return text

    return fold


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Matches each with any article, or none."""
    bare = {re.sub(rf"^(?:\d+ )?{ARTICLE}", "", phrase) for phrase in phrases}
    choices = "|".join(map(re.escape, sorted(bare, key=len, reverse=True)))
    return re.compile(rf"\b{ARTICLE}(?:{choices})\b", re.IGNORECASE)


if __name__ == "__main__":
    main()
