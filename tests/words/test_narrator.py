"""Whatever the engine can ask, offer, refuse or report has words in both languages."""

import re
from copy import deepcopy
from pathlib import Path

import pytest
from support.former import former
from support.sentences import NAMES, views

import bourgade
from bourgade.core.game import Json
from bourgade.games.harbour.words.speech import DISCUSSIONS
from bourgade.scenario import game_of
from bourgade.scenario.rulebook import rule_marks
from bourgade.text.labels import Labels
from bourgade.text.lexicon import lexicon
from bourgade.text.locale import LANGUAGES
from bourgade.text.narrator import Narrator
from bourgade.village.words.glossary import glossary

RULES = set(rule_marks())
OPTIONS = [
    *[(name, n, blank) for name in ("harbour", "princes") for n in (2, 3, 4) for blank in (0, 1)],
    ("beasts", 3, 0),
    ("beasts-river", 3, 0),
]
# A placeholder or an id left in, a missing fact, or French that was not contracted.
SLIP = re.compile(r"[{}_]|None(?! of)|  |\b(de|à) les? |\bde (un|une|des|Alice|Éloi)\b")


def check_game(game: bourgade.Game, seed: int) -> set[str]:
    """Word a whole game in both languages, and return every line."""
    narrators = [Narrator(game, lang, NAMES[: game.players]) for lang in LANGUAGES]
    log: list[Json] = []
    lines: set[str] = set()
    rules = set()
    for view in views(game, log, seed):
        rules |= {entry["rule"] for entry in [view["prompt"], *view["unavailable"]]}
        for narrator in narrators:
            prompts = [narrator.prompt(view), narrator.prompt(view | {"seat": None})]
            if view["player"] >= 0:
                assert all(NAMES[view["player"]] in prompt for prompt in prompts)
            labels = [narrator.action(action, view) for action in view["actions"]]
            assert len(set(labels)) == len(labels), labels
            lines.update(prompts, labels, *map(narrator.unavailable, view["unavailable"]))
    for event in log:
        rules.add(event["rule"])
        english, french = (narrator.event(event) for narrator in narrators)
        assert english != french or english is None, event
        lines.update(line for line in (english, french) if line is not None)
    assert rules - {None} <= RULES
    assert [line for line in lines if not line or SLIP.search(line)] == []
    assert_in_glossary(game, view)
    return lines


def assert_in_glossary(game, view):
    layout = game.layout()
    areas, seats = view["areas"].values(), view["seats"]
    shown = {
        "kind": {unit["kind"] for unit in view["units"]},
        "trait": {trait for kind in layout["kinds"].values() for trait in kind["traits"]},
        "terrain": {area["terrain"] or "hidden" for area in areas},
        "piece": {piece["piece"] for area in areas for piece in area["pieces"]},
        "token": {token for seat in seats for token in seat["stock"]},
        "order": {order for seat in seats for order in seat["orders"]},
        "points": {source for seat in seats for source in seat["points"]},
        "side": set(layout["sides"]),
    }
    entries = glossary(game, "fr")
    assert {category: ids - set(entries[category]) for category, ids in shown.items()} == {
        category: set() for category in shown
    }


@pytest.mark.parametrize(("name", "players", "blank_map"), OPTIONS)
def test_every_game_is_fully_worded(name, players, blank_map, caplog):
    game = bourgade.load(name, players=players, blank_map=bool(blank_map))
    check_game(game, seed=players)
    assert caplog.messages == []


@pytest.mark.parametrize("name", ["harbour", "beasts"])
def test_a_game_of_plenty_is_fully_worded(name, caplog):
    check_game(plenty(name), seed=1)
    assert caplog.messages == []


def plenty(name: str) -> bourgade.Game:
    """A game whose Council is so generous that everything can be paid for."""
    scenario = former(name)
    gain = {"reactivation": 2, "charge": 1, "xp": 4, "legend": 3, "card": 2}
    if name == "harbour":
        gain |= {"wheat": 4, "wood": 3, "stone": 2, "ox": 1, "horse": 1, "flour": 1}
        scenario["holds"] = [hold * 2 for hold in scenario["holds"]]
    scenario["council"] = {"plenty": {"count": 5, "gain": gain}}
    return game_of(scenario)


@pytest.mark.parametrize("rules", ["harbour", "beasts"])
def test_events_and_reasons_too_rare_to_play_have_words(rules):
    package = Path(bourgade.__file__).parent
    files = [*package.glob("village/rules/*.py"), *package.glob(f"games/{rules}/rules/*.py")]
    code = "".join(path.read_text("utf-8") for path in files)
    events = set(re.findall(r'emit\(\s*s,\s*"(\w+)"', code))
    reasons = set(re.findall(r'(?:"why": |"why"\] = |\bwhy = )"(\w+)"', code))
    assert events and events <= set(lexicon(bourgade.load(rules)).book.phrases.events)
    assert reasons and reasons <= set(lexicon(bourgade.load(rules)).book.phrases.reasons)


def test_a_designers_own_ids_and_names_are_used():
    scenario = deepcopy(bourgade.load("beasts").scenario)
    scenario["units"]["town_watch"] = {"melee": "RR", "traits": ["celerity 3"]}
    scenario["units"]["griffin"]["name"] = {"en": "Old Beak", "fr": "Vieux-Bec"}
    forces = scenario["sides"]["villagers"]["forces"]
    forces[0] = {"unit": "town_watch", "at": forces[0]["at"]}
    game = game_of(scenario)

    told = " ".join(check_game(game, 1))
    assert all(name in told for name in ("Town watch", "Old Beak", "Vieux-Bec"))
    assert "the Griffin" not in told
    assert glossary(game, "en")["kind"]["town_watch"] == {
        "name": "Town watch",
        "text": "Infantry, 1 hit point. Melee: 2 red dice. Trait: Celerity 3.",
        "rule": "U1",
    }


def narrator(lang: str, names: list[str] = NAMES) -> Narrator:
    return Narrator(bourgade.load("harbour"), lang, names)


@pytest.mark.parametrize(
    ("event", "english", "french"),
    [
        ({"event": "turn"}, "It is Alice’s turn.", "C’est au tour d’Alice."),
        ({"event": "turn", "seat": 1}, "It is Bruno’s turn.", "C’est au tour de Bruno."),
        (
            {"event": "earn", "kinds": ["burgher"]},
            "Alice earns 1 XP with the Burgher.",
            "Alice gagne 1 XP grâce au Bourgeois.",
        ),
        (
            {"event": "rally", "kinds": ["horse", "archers", "horse"], "area": "B2a"},
            "Alice rallies 2 horses and an Archer at B2a.",
            "Alice rallie 2 chevaux et un Archer en B2a.",
        ),
        (
            {"event": "draw"},
            "Alice draws a Legend card.",
            "Alice pioche une carte Légende.",
        ),
        (
            {"event": "draw", "secret": {"card": "sure_blow"}},
            "Alice draws a Legend card: Sure blow.",
            "Alice pioche une carte Légende\u00a0: Coup sûr.",
        ),
    ],
)
def test_grammar(event, english, french):
    assert [narrator(lang).event({"seat": 0} | event) for lang in LANGUAGES] == [english, french]


def test_a_players_name_is_only_text():
    event = {"event": "turn", "seat": 0}
    assert narrator("en", ["{area} <b>"]).event(event) == "It is {area} <b>’s turn."


def test_ties_and_a_game_with_no_winner():
    end = {"event": "end", "rule": "A1", "seat": None, "why": "rounds", "scores": [9, 9, 0, 1]}
    assert "Alice and Bruno share the win with 9" in narrator("en").event(end | {"winners": [0, 1]})
    assert "nobody wins" in narrator("en").event(end | {"winners": []})


@pytest.mark.parametrize("civilian", DISCUSSIONS)
def test_A32_each_answer_states_its_stakes(civilian):
    view = {"seat": 0, "prompt": {"id": "discussion", "seat": 0, "civilian": civilian}}
    safe = {"verb": "safe", "gain": {"ox": 2}}
    bold = {"verb": "bold", "gain": {"xp": 3}, "loss": {"stone": 1}}
    english, french = narrator("en"), narrator("fr")

    assert english.speech(view).startswith("“") and french.speech(view).startswith("«")
    assert english.action(safe, view).endswith("Gain 2 oxen.")
    assert english.action(bold, view).endswith("On a Shield, gain 3 XP; otherwise lose 1 stone.")
    assert french.action(bold, view).endswith("sinon, perdez 1 pierre.")

    told = {"event": "discussion", "seat": 0, "civilian": civilian, "gain": {}, "loss": {}}
    won = english.event(told | {"answer": "won", "gain": {"xp": 3}})
    lost = french.event(told | {"answer": "lost", "loss": {"stone": 1}})
    assert won == f"{DISCUSSIONS[civilian].won} Alice gains 3 XP."
    assert lost.endswith(". Alice perd 1 pierre.")


def test_a_gap_in_the_phrasebook_is_logged_and_does_not_stop_the_game(caplog):
    assert narrator("en").event({"event": "solar_eclipse", "seat": None}) == "Solar eclipse"
    assert caplog.messages == ["No words for the event 'solar_eclipse'"]


@pytest.mark.parametrize(
    ("fishing", "lang", "places"),
    [
        (["bridge"], "en", "fish from a bridge (the mill is one)."),
        (["bank"], "en", "fish from a bank."),
        (["bank", "bridge"], "fr", "pêcher depuis une berge ou un pont (le moulin en est un)."),
    ],
)
def test_the_river_says_where_this_scenario_allows_fishing(fishing, lang, places):
    game = game_of(bourgade.load("harbour").scenario | {"fishing": fishing})
    assert glossary(game, lang)["terrain"]["river"]["text"].endswith(places)


def test_labels_take_the_narrators_words_however_many_games_are_live():
    game = bourgade.load("princes")
    narrator = Narrator(game, "en", NAMES[: game.players])
    lexicon.cache_clear()
    assert Labels(narrator, game.new_state().view(None)).prompt()
    assert lexicon.cache_info().misses == 0
