"""Bots at the table, sound and broken."""

import asyncio
import sys
from dataclasses import replace

import pytest
from support.server import BOT, HERE, UNHURRIED, Hosted, eventually
from support.tables import game, quiet_actions, reaching

from bourgade import OVER
from bourgade.bots.specs import LEVELS
from bourgade.match import Match
from bourgade.web.limits import Rate
from bourgade.web.processes.bots import Bots
from bourgade.web.processes.pool import Pool

BROKEN = {
    "raises": 'import sys\nfor _ in sys.stdin: print(\'{"fault": "KeyError"}\', flush=True)',
    "cheats": "import sys\nfor _ in sys.stdin: print('{\"action\": -7}', flush=True)",
    "babbles": "import sys\nfor _ in sys.stdin: print('hello', flush=True)",
    "crashes": "raise SystemExit(1)",
    "hangs": "import time; time.sleep(60)",
}


def choosing():
    return reaching("harbour", lambda state: len(quiet_actions(state)) > 1)


@pytest.mark.parametrize("name", ["harbour", "beasts", "princes"])
def test_bots_finish_a_game_while_someone_watches(server, name, caplog):
    rules = game(name, 1)
    seats = [BOT] * rules.players
    table, _tokens = server.create(seats, record=Match(rules).record())
    assert server.lobby.live[table].match.stops()[:-1] == []
    page = server.page(table)
    page.until(lambda: page.view["player"] == OVER)
    assert page.view["winners"]
    assert "failed" not in caplog.text


def test_the_host_hands_a_seat_to_a_bot_and_back(server):
    match = choosing()
    seat = match.state.player
    table, tokens = server.create([HERE] * 4, record=match.record())
    host, player = server.page(table, tokens), server.seat_pages(table, tokens)[seat]
    assert player.refused("seat", seat=(seat + 1) % 4, level="easy") == "forbidden"
    host.send("seat", seat=seat, level="normal")
    player.until(lambda: player.doc["n"] > len(match.steps))
    assert player.doc["table"]["seats"][seat]["level"] == "normal"
    assert not player.view["actions"] and not player.doc["undo"]
    assert host.refused("seat", seat=seat, level=None) is None
    for other in set(range(4)) - {seat}:
        host.send("seat", seat=other, level="easy")
    player.until(lambda: player.view["actions"])
    player.act(player.view["actions"][0])
    assert host.refused("seat", seat=9, level="easy") == "invalid"


def test_a_hint_is_legal_and_changes_nothing(server):
    match = choosing()
    table, tokens = server.create([HERE] * 4, record=match.record())
    page = server.page(table, tokens, show=match.state.player)
    page.send("hint", n=page.doc["n"])
    hint = page.next("hint")
    assert hint["action"] == hint["steps"][0] in match.state.legal
    assert hint["label"] and hint["reason"]
    assert server.lobby.live[table].match.steps == match.steps


@pytest.mark.parametrize("fault", BROKEN)
def test_a_failing_bot_is_replaced_by_a_legal_move_and_logged(tmp_path, caplog, fault):
    match = choosing()
    seats = [BOT if seat == match.state.player else HERE for seat in range(4)]
    limits = replace(UNHURRIED, bot_seconds=0.2)
    with Hosted(tmp_path, limits, bot_command=[sys.executable, "-c", BROKEN[fault]]) as server:
        table, tokens = server.create(seats, record=match.record())
        page = server.page(table, tokens)
        page.until(lambda: page.doc["n"] > len(match.steps))
        assert server.lobby.live[table].match.actions[len(match.steps)] in match.state.legal
    assert f"bot {LEVELS['easy']} failed" in caplog.text


def test_the_server_answers_while_a_bot_thinks_and_limits_hints(tmp_path):
    match = choosing()
    limits = replace(UNHURRIED, hints=Rate(1e-6, 1))
    with Hosted(tmp_path, limits, bot_command=[sys.executable, "-c", BROKEN["hangs"]]) as server:
        table, tokens = server.create([HERE] * 4, record=match.record())
        page, tab = (server.page(table, tokens, show=match.state.player) for _ in range(2))
        assert page.refused("hint", n=page.doc["n"]) is None
        assert tab.refused("hint", n=page.doc["n"]) == "limit"
        page.act(page.view["actions"][0])
        eventually(lambda: len(server.lobby.live[table].match.steps) > len(match.steps))


def test_a_script_plays_the_dice_and_the_bots_across_a_restart(tmp_path):
    story = reaching("harbour", lambda state: state.view(None)["round"] == 2)
    steps = list(zip(story.steps, story.actions, story.players, strict=True))
    script = {
        "chance": [text for text, _action, who in steps if who < 0],
        "bots": [text for text, _action, who in steps if who > 0],
    }
    mine = [action for _text, action, who in steps if who == 0]
    with Hosted(tmp_path) as server:
        table, tokens = server.create(
            [HERE, BOT, BOT, BOT], record=Match(story.game).record(), script=script, tag="lesson"
        )
    for actions in (mine[:3], mine[3:]):
        with Hosted(tmp_path) as server:
            page = server.page(table, tokens)
            for action in actions:
                page.act({"id": action})
            retold = server.lobby.live[table].match.steps[: len(steps)]
    assert (retold, page.doc["table"]["tag"]) == (story.steps, "lesson")


def test_a_quick_job_passes_the_slow_ones_that_wait():
    async def order_of(patiences):
        pool, served = Pool([], 1, 1), []

        async def job(name, patience):
            async with pool.turn(patience):
                await asyncio.sleep(0)
                served.append(name)

        await asyncio.gather(*(job(*each) for each in patiences.items()))
        return served

    jobs = {"running": 60, "hard": 60, "harder": 60, "easy": 0}
    assert asyncio.run(order_of(jobs)) == ["running", "easy", "hard", "harder"]


def test_thinking_is_shortened_under_load_only(tmp_path):
    told = tmp_path / "seconds"
    noting = (
        "import json, sys, time\n"
        "for line in sys.stdin:\n"
        f"    print(json.loads(line)['seconds'], file=open({str(told)!r}, 'a'))\n"
        "    time.sleep(0.05); print('{}', flush=True)"
    )

    async def think(jobs):
        bots = Bots(replace(UNHURRIED, bot_workers=1), [sys.executable, "-c", noting], {})
        await asyncio.gather(*(bots.move({}, bots.level("hard")) for _ in range(jobs)))
        await bots.pool.close()

    asyncio.run(think(10))
    first, crowded, *_others, last = told.read_text().split()
    assert (first, last) == ("None", "None") and float(crowded) < 0.1


def test_a_users_own_bot_takes_a_seat(tmp_path, monkeypatch, caplog):
    (tmp_path / "lastbot.py").write_text(
        "from bourgade.bots import Bot\n"
        "class Last(Bot):\n"
        "    def decide(self, state): return state.legal[-1]\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    match = choosing()
    own = {"kind": "bot", "level": "own Last"}
    seats = [own if seat == match.state.player else HERE for seat in range(4)]
    with Hosted(tmp_path / "data", bots={"Last": "lastbot:Last"}) as server:
        assert server.http.get("/api/scenarios").json()["levels"][-1]["name"] == "Last"
        table, tokens = server.create(seats, record=match.record())
        page = server.page(table, tokens)
        page.until(lambda: page.doc["n"] > len(match.steps))
        assert server.lobby.live[table].match.actions[len(match.steps)] == match.state.legal[-1]
    assert "failed" not in caplog.text
