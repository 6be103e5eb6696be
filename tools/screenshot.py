"""Draws docs/table.png: a harbour table in mid-game, as its first seat sees it."""

import random
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from PIL import Image
from playwright.sync_api import sync_playwright

import bourgade
from bourgade.bots import make_bot
from bourgade.core.game import Json
from bourgade.match import Match

PICTURE = Path(__file__).parents[1] / "docs" / "table.png"
MOST_BYTES = 400_000
NAMES = ["Jehanne", "Mahaut", "Gauvain", "Isaut"]
ROUND = 3


def is_telling(view: Json) -> bool:
    """Whether the position has an order to give, a hand and a hold in progress."""
    verbs = {action["verb"] for action in view["actions"]}
    loaded = view["hold"] and any(slot["token"] for slot in view["hold"]["slots"])
    busy = "order" in verbs and view["prompt"]["id"] == "order"
    return bool(view["round"] >= ROUND and busy and loaded and view["seats"][0]["hand"])


def mid_game() -> Json:
    """The record of a game between bots, up to the first position worth a picture."""
    game = bourgade.load("harbour", players=len(NAMES))
    for seed in range(100):
        match, dice, bot = Match(game), random.Random(seed), make_bot("greedy", game, seed)
        match.roll(dice.random)
        while match.state.player != bourgade.OVER:
            if match.state.player == 0 and is_telling(match.state.view(0)):
                return match.record()
            match.apply(bot.decide(match.state))
            match.roll(dice.random)
    sys.exit("No game had a position worth a picture.")


@contextmanager
def server() -> Iterator[httpx.Client]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    with TemporaryDirectory() as data:
        command = [sys.executable, "-m", "bourgade", "serve", "--port", port, "--data-dir", data]
        client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False)
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process, client:
            try:
                while process.poll() is None and not answers(client):
                    time.sleep(0.2)
                yield client
            finally:
                process.terminate()


def answers(client: httpx.Client) -> bool:
    try:
        return client.get("/healthz").is_success
    except httpx.TransportError:
        return False


def photograph(url: str) -> bytes:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": 1280, "height": 800}, locale="en", reduced_motion="reduce"
        )
        page.goto(url)
        page.wait_for_selector(".table[data-status=deciding]")
        for close in page.locator(".recap button").all():
            close.click()
        for stack in page.locator("[data-stack]").all()[:1]:
            stack.dispatch_event("click")
        page.mouse.move(0, 0)
        return with_palette(page.screenshot())


def with_palette(picture: bytes) -> bytes:
    """The same picture in 256 colours, which takes a third of the room."""
    image = Image.open(BytesIO(picture)).convert("RGB")
    smaller = BytesIO()
    image.quantize(256, Image.Quantize.MEDIANCUT, kmeans=2).save(smaller, "PNG", optimize=True)
    return smaller.getvalue()


def main() -> None:
    seats = [{"kind": "bot", "level": "normal", "name": name} for name in NAMES]
    seats[0] = {"kind": "here", "name": NAMES[0]}
    record = mid_game()
    with server() as client:
        answer = client.post("/api/tables", json={"record": record, "seats": seats})
        table = answer.raise_for_status().json()
        picture = photograph(f"{client.base_url}/t/{table['id']}#token={table['tokens'][0]}")
    if len(picture) > MOST_BYTES:
        sys.exit(f"The picture takes {len(picture):,} bytes, which is over {MOST_BYTES:,}.")
    PICTURE.write_bytes(picture)
    print(f"{PICTURE}: {len(picture):,} bytes")


if __name__ == "__main__":
    main()
