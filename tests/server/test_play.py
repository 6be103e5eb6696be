"""Acting, undoing and keeping every page in step."""

from fractions import Fraction
from random import Random

import pytest
from support.server import BOT, HERE
from support.tables import GAMES, asking, game, offer, quiet_actions, reaching

from bourgade import OVER
from bourgade.match import Match


def seated(server, match):
    """The table of a match, and the page of the seat that must decide."""
    table, tokens = server.create([HERE] * match.game.players, record=match.record())
    pages = server.seat_pages(table, tokens)
    return table, pages[match.state.player], pages


def bare(view):
    """A page's view without the words that the server adds."""
    words = ("label", "reason")
    lists = {
        key: [
            {name: fact for name, fact in item.items() if name not in words} for item in view[key]
        ]
        for key in ("actions", "unavailable")
    }
    return view | lists


@pytest.mark.parametrize("name", GAMES)
def test_patches_keep_every_page_equal_to_its_seats_view(server, name, caplog):
    table, _page, pages = seated(server, Match(game(name, 1)))
    spectator, rng = server.page(table, lang="fr"), Random(1)
    match = server.lobby.live[table].match
    while (player := spectator.view["player"]) != OVER:
        n, actor = spectator.doc["n"], pages[player]
        undoer = next((page for page in pages if page.doc["undo"]), None)
        if undoer and rng.random() < 0.15:
            undoer.send("undo", n=n)
        else:
            assert actor.doc["prompt"] and all(a["label"] for a in actor.view["actions"])
            actor.send("act", n=n, action=rng.choice(actor.view["actions"])["id"])
        for seat, page in [*enumerate(pages), (None, spectator)]:
            page.until(lambda page=page, n=n: page.doc["n"] > n)
            assert bare(page.view) == match.state.view(seat)
    assert [line["event"] for line in spectator.log] == match.events(None)
    for page in pages:
        fresh = server.page(table, list(page.doc["you"]["tokens"].values()))
        assert (fresh.doc, fresh.log) == (page.doc, page.log)
    assert len(spectator.received[-2]) < len(spectator.received[0]) / 5
    assert "Cannot word" not in caplog.text


def test_a_double_click_acts_once(server):
    match = reaching("harbour", quiet_actions)
    table, page, _pages = seated(server, match)
    page.sync()
    click = {"n": page.doc["n"], "action": quiet_actions(match.state)[0]}
    page.send("act", **click)
    assert [message["type"] for message in page.ask("act", **click)] == ["patch", "stale", "patch"]
    match.apply(click["action"])
    assert server.lobby.live[table].match.steps == match.steps
    assert bare(page.view) == match.state.view(page.view["seat"])


@pytest.mark.parametrize("name", GAMES)
def test_of_two_tabs_one_acts_and_the_other_gets_the_current_view(server, name):
    table, _page, pages = seated(server, Match(game(name)))
    twins = [server.page(table, list(page.doc["you"]["tokens"].values())) for page in pages]
    match = server.lobby.live[table].match
    for decisions in range(1, 16):
        tabs = pages[match.state.player], twins[match.state.player]
        for tab in tabs:
            tab.sync()
        for tab, pick in zip(tabs, (0, -1), strict=True):
            tab.send("act", n=tab.doc["n"], action=tab.view["actions"][pick]["id"])
        kinds = [message["type"] for tab in tabs * 2 for message in tab.sync()]
        assert (kinds.count("stale"), kinds.count("error")) == (1, 0)
        assert len(match.stops()) - 1 == decisions
        assert tabs[0].doc == tabs[1].doc


def test_undo_restores_the_view_under_a_new_number(server):
    match = reaching("harbour", quiet_actions)
    _table, page, pages = seated(server, match)
    page.sync()
    n, action, log = page.doc["n"], quiet_actions(match.state)[0], page.log.copy()
    page.act(offer(page.view, action))
    assert pages[page.view["seat"] - 1].refused("undo", n=page.doc["n"]) == "forbidden"
    assert page.refused("undo", n=page.doc["n"]) is None
    assert (bare(page.view), page.log) == (match.state.view(page.view["seat"]), log)
    assert page.doc["undone"] and page.doc["n"] > n + 1
    assert page.ask("act", n=n, action=action)[0]["type"] == "stale"


def risky(fact):
    return lambda state: next((a for a in state.offered(state.player) if fact in a), None)


def test_there_is_no_undo_after_a_roll(server):
    def bluff(state):
        return next((a for a in state.offered(state.player) if a.get("risk") == "bluff"), None)

    match = reaching("harbour", bluff)
    _table, page, _pages = seated(server, match)
    page.act(bluff(match.state))
    assert not page.doc["undo"]
    assert page.refused("undo", n=page.doc["n"]) == "forbidden"


def test_only_the_deciding_seat_acts_and_only_legally(server):
    match = reaching("harbour", quiet_actions)
    table, page, pages = seated(server, match)
    n, action = page.doc["n"], match.state.legal[0]
    for other in (pages[page.view["seat"] - 1], server.page(table), server.page(table, ["guess"])):
        assert other.refused("act", n=n, action=action) == "forbidden"
    for wrong in (-1, 10**30, "0", True, None):
        assert page.refused("act", n=n, action=wrong) == "invalid"
    for garbage in ("", "[", "[" * 5000, '{"type":"explode"}', b"\xff", '{"type":"\\ud800"}'):
        page.socket.send(garbage)
        assert page.next("error")["code"] == "invalid"
    assert server.lobby.live[table].match.steps == match.steps


@pytest.mark.parametrize(("name", "fact"), [("beasts", "attack"), ("harbour", "risk")])
def test_exact_odds_come_before_the_choice(server, name, fact):
    match = reaching(name, risky(fact))
    action = risky(fact)(match.state)
    _table, page, _pages = seated(server, match)
    page.send("odds", n=page.doc["n"], action=action["id"])
    odds = page.next("odds")
    assert all(row["label"] and 0 <= Fraction(row["p"]) <= 1 for row in odds["summary"])
    if fact == "attack":
        assert sum(Fraction(outcome["p"]) for outcome in odds["outcomes"]) == 1
    else:
        assert odds["summary"][0]["p"] == action["chances"]["success"]


def test_since_marks_the_log_after_ones_own_last_decision(server):
    match = reaching("harbour", asking("council"))
    _table, first, pages = seated(server, match)
    first.act(first.view["actions"][0])
    seen = len(first.log)
    second = pages[first.view["player"]]
    second.sync()
    second.act(second.view["actions"][0])
    first.sync()
    assert first.doc["since"] == seen < len(first.log)


@pytest.mark.parametrize(
    ("name", "prompt"),
    [
        *(("harbour", prompt) for prompt in ("interrupt", "ambush", "load", "campfire")),
        *(("beasts", prompt) for prompt in ("free_shot", "reroll")),
    ],
)
def test_a_standing_answer_declines_for_the_player(server, name, prompt):
    match = reaching(name, asking(prompt))
    table, page, _pages = seated(server, match)
    assert page.refused("standing", id=prompt, value="always") is None
    assert server.lobby.live[table].match.steps[len(match.steps)] == "pass"
    assert {a["id"]: a["value"] for a in page.doc["you"]["standing"]}[prompt] == "always"


def test_always_harvest_takes_the_only_piece(server):
    match = reaching("harbour", lambda state: asking("harvest")(state) and len(state.legal) == 2)
    table, page, _pages = seated(server, match)
    page.ask("standing", id="harvest", value="always")
    assert server.lobby.live[table].match.steps[len(match.steps)].startswith(("harvest", "tame"))


def test_a_bot_can_share_out_the_hits(server):
    match = reaching("beasts", asking("assign"))
    table, page, _pages = seated(server, match)
    page.send("standing", id="assign", value="always")
    page.until(lambda: page.doc["n"] > len(match.steps))
    assert not server.lobby.live[table].match.was_chosen(len(match.steps))


def test_an_answer_for_this_round_lapses_with_it(server):
    match = reaching(
        "harbour", lambda state: asking("load")(state) and state.view(None)["round"] < 4
    )
    _table, page, pages = seated(server, match)
    round_then = page.view["round"]
    for each in pages:
        each.ask("standing", id="load", value="round")
        assert each.refused("standing", id="cheat", value="always") == "invalid"
    page.sync()
    assert page.view["round"] == round_then + 1
    assert {answer["value"] for answer in page.doc["you"]["standing"]} == {"off"}


@pytest.mark.parametrize("quick", [True, False])
def test_a_quick_start_asks_nothing_before_the_first_council(server, quick):
    """The last to pick at the Council has no choice if the cards left are alike."""
    page = server.page(*server.create([HERE, BOT, BOT], scenario="harbour", quick_start=quick))
    page.until(lambda: page.view["actions"])
    assert page.view["round"] == (1 if quick else 0)
    assert (page.view["prompt"]["id"] in ("tie", "home", "spread")) != quick
