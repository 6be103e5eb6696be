"""Nothing that leaves the server tells a hand, a face-down token or a roll to come."""

import json
import random
import sys
from itertools import count
from random import Random

import pytest
from support.server import BOT, HERE, Hosted, bearer
from support.tables import game, offer, played

from bourgade import CHANCE, OVER, load
from bourgade.match import Match
from bourgade.web.tables import table as table_module

SECRET = 1  # The seat whose hand differs

REPEATING_BOT = """
import json, sys
actions = json.loads(sys.argv[1])
for line in sys.stdin:
    print(json.dumps({"action": actions[len(json.loads(line)["actions"])]}), flush=True)
"""


def twins(name):
    """Two games of the same steps, but that one seat is dealt the cheapest card or the dearest."""
    rules, rng = game(name, 1), Random(2)
    cards = sorted(rules.layout()["cards"].items(), key=lambda card: card[1]["cost"])
    hidden = [f"draw {cards[0][0]}", f"draw {cards[-1][0]}"]
    one, other = Match(rules), Match(rules)
    dealt = False
    while one.state.player != OVER:
        texts = [{m.state.action_text(a) for a in m.state.legal} for m in (one, other)]
        if not dealt and hidden[0] in texts[0]:
            trial = one.state.clone()
            trial.apply(trial.parse_action(hidden[0]))
            if dealt := bool(trial.view(SECRET)["seats"][SECRET]["hand"]):
                one.play(hidden[0])
                other.play(hidden[1])
                continue
        common = sorted(texts[0] & texts[1] - set(hidden))
        text = rng.choice(common)
        one.play(text)
        other.play(text)
    assert one.state.view(SECRET) != other.state.view(SECRET)
    return one, other


def transcripts(server, match, seats, upto=None):
    """All that each viewer gets while the match is played again, short of its last decision.

    With `upto`, it is played only to the last decision within so many steps.
    """
    chance = [text for text, who in zip(match.steps, match.players, strict=True) if who == CHANCE]
    table, tokens = server.create(
        seats, record=Match(match.game).record(), script={"chance": chance}
    )
    people = [seat for seat, kind in enumerate(seats) if kind == HERE]
    stops = [at for at in match.stops()[:-1] if upto is None or at <= upto]
    choices = [at for at in stops if match.players[at] in people]
    host = server.page(table, tokens)
    host.until(lambda: host.doc["n"] == choices[0])
    held = host.doc["you"]["tokens"]
    pages = {seat: server.page(table, [held[str(seat)]]) for seat in people}
    pages[None] = server.page(table, lang="fr")
    for at in choices:
        actor = pages[match.players[at]]
        actor.until(lambda actor=actor, at=at: actor.doc["n"] == at)
        if at != choices[-1]:
            actor.send("act", n=at, action=offer(actor.view, match.actions[at])["id"])
    seen = {}
    for seat, page in pages.items():
        mine = [] if seat is None else [held[str(seat)]]
        page.ask("act", n=-1, action=0)
        if seat != match.players[choices[-1]]:
            for kind in ("act", "odds", "hint"):
                page.ask(kind, n=page.doc["n"], action=0)
        page.ask("show", seat=SECRET)
        own = "" if seat is None else f"&seat={seat}"
        paths = ["record", f"replay?seat={SECRET}", f"replay?full=1{own}", f"replay?at=60{own}"]
        answers = [server.http.get(f"/api/tables/{table}/{p}", headers=bearer(mine)) for p in paths]
        fork = {"from": {"table": table, "at": 60}, "seats": [HERE] * len(seats)}
        answers.append(server.http.post("/api/tables", json=fork, headers=bearer(mine)))
        assert answers[0].status_code == answers[-1].status_code == 403
        seen[seat] = page.received + [answer.text for answer in answers]
    for seat in pages:
        mine = [] if seat is None else [held[str(seat)]]
        text = "\n".join(seen[seat] + server.page(table, mine).received).replace(table, "TABLE")
        seen[seat] = text.replace(mine[0], "TOKEN") if mine else text
    return seen


@pytest.mark.parametrize("name", ["harbour", "beasts"])
@pytest.mark.parametrize("holder", [HERE, BOT], ids=["person", "bot"])
def test_games_that_differ_in_one_hand_send_the_others_the_same_bytes(tmp_path, name, holder):
    matches = twins(name)
    seats = [holder if seat == SECRET else HERE for seat in range(matches[0].game.players)]
    bot = [sys.executable, "-c", REPEATING_BOT, json.dumps(matches[0].actions.tolist())]
    with Hosted(tmp_path, bot_command=bot) as server:
        one, other = (transcripts(server, match, seats) for match in matches)
    for viewer in one:
        assert one[viewer].count('"type":"patch"') > 20
        assert (one[viewer] == other[viewer]) == (viewer != SECRET), f"viewer {viewer}"


def faces(match):
    """What each token shows, by the civilian that it lies on."""
    areas = match.state.view(None)["areas"].values()
    return {area["pieces"][0]["piece"]: area["token"]["shows"] for area in areas if "token" in area}


def mysteries():
    """Two games with different werewolves, and how many first steps they share: past a clue."""
    rules = load("howling")

    def is_midway(state):
        areas = state.view(None)["areas"].values()
        shown = [area["token"]["shows"] for area in areas if "token" in area]
        return state.view(None)["round"] == 2 and "innocent" in shown and shown.count(None) > 2

    starts = (played(rules, seed, until=is_midway) for seed in count())
    start = next(match for match in starts if match.state.player != OVER)
    ends = {}
    for seed in count():
        match, rng = Match.from_record(start.record()), Random(seed)
        while match.state.player != OVER:
            match.apply(rng.choice(match.state.legal))
        ends |= {who: match for who, face in faces(match).items() if face == "werewolf"}
        if len(ends) == 2:
            return list(ends.values()), len(start.steps)


def test_games_that_differ_in_a_face_down_token_send_everyone_the_same_bytes(tmp_path):
    """Each table is given all its chance ahead, so the server does know the werewolf."""
    matches, shared = mysteries()
    bot = [sys.executable, "-c", REPEATING_BOT, json.dumps(matches[0].actions.tolist())]
    with Hosted(tmp_path, bot_command=bot) as server:
        one, other = (transcripts(server, match, [HERE, HERE, BOT], shared) for match in matches)
    assert list(one) == [0, 1, None]
    for viewer, seen in one.items():
        assert '"shows":null' in seen and '"shows":"innocent"' in seen
        assert seen == other[viewer], f"viewer {viewer}"


def test_dice_come_from_the_system_and_no_seed_exists(server):
    assert type(table_module.DICE) is random.SystemRandom
    openings = set()
    for _ in range(3):
        random.seed(0)
        table, tokens = server.create([HERE] * 4, scenario="harbour", seed=0)
        page = server.page(table, tokens)
        page.ask("act", n=page.doc["n"], action=-1)
        replay = server.http.get(f"/api/tables/{table}/replay?full=1").text
        assert not any('"seed' in text for text in [*page.received, replay])
        openings.add(tuple(server.lobby.live[table].match.steps))
    assert len(openings) == 3


def test_a_shared_screen_shows_one_hand_and_hides_it_when_the_decision_passes(server):
    match = played(game("harbour"), until=lambda state: state.view(None)["round"] == 1)
    page = server.page(*server.create([HERE] * 4, record=match.record()))
    first = match.state.player

    def hands():
        return [seat for seat, side in enumerate(page.view["seats"]) if side["hand"] is not None]

    assert (hands(), page.doc["waiting"], page.doc["secrets"]) == ([], first, {})
    assert page.refused("act", n=page.doc["n"], action=match.state.legal[0]) == "forbidden"
    page.ask("show", seat=(first + 1) % 4)
    page.ask("show", seat=first)
    assert (hands(), page.doc["waiting"]) == ([first], None)
    assert {page.log[int(index)]["seat"] for index in page.doc["secrets"]} == {first}
    while page.view["player"] == first:
        page.act(page.view["actions"][0])
    assert (hands(), page.doc["secrets"], page.view["actions"]) == ([], {}, [])
    assert page.doc["waiting"] == page.view["player"]
