"""How soon a phone on a slow link can use the start screen, and an invitation.

Chromium reaches the server through a relay that delays every byte, shares one bandwidth among all
connections, and charges a round trip for opening each. A second visit has the first one's cache,
and none of its connections.
"""

import argparse
import asyncio
import json
import shutil
import statistics
import tempfile
import time
from contextlib import suppress

from playwright.async_api import Browser, async_playwright
from serving import Server

PACKET = 1460
# The page's own clock times what it shows, from the start of the navigation.
WATCH = """
window.usable = new Promise((resolve) => {
  new MutationObserver((_changes, observer) => {
    if (!document.querySelector("[data-key=play-now], [data-key=join]")) return;
    observer.disconnect();
    const resources = performance.getEntriesByType("resource");
    requestAnimationFrame(() => resolve([performance.now(), resources]));
  }).observe(document, { childList: true, subtree: true });
});
window.painted = new Promise((resolve) => {
  new PerformanceObserver((list) => {
    for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
  }).observe({ type: "paint" });
});
"""
READ = """async () => {
  const [ready, resources] = await usable;
  const loads = [...performance.getEntriesByType("navigation"), ...resources];
  const sizes = loads.map((load) => load.transferSize).filter(Boolean);
  return [await painted, ready, sizes.length, sizes.reduce((sum, size) => sum + size, 0)];
}"""


class SlowLink:
    """A relay on loopback, in front of a port."""

    def __init__(self, port: int, round_trip: float, bits_per_second: float) -> None:
        self.port, self.round_trip, self.rate = port, round_trip, bits_per_second / 8
        self._free_at = {"up": 0.0, "down": 0.0}
        self._writers: list[asyncio.StreamWriter] = []

    async def relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        opened = time.monotonic() + self.round_trip
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        self._writers += [writer, far_writer]
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._carry(reader, far_writer, "up", opened),
                self._carry(far_reader, writer, "down", opened),
            )

    def hang_up(self) -> None:
        while self._writers:
            self._writers.pop().close()

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, way: str, opened: float
    ) -> None:
        packets: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                due, packet = await packets.get()
                await asyncio.sleep(due - time.monotonic())
                if not packet or writer.is_closing():
                    return writer.close()
                writer.write(packet)

        delivering = asyncio.create_task(deliver())
        await asyncio.sleep(opened - time.monotonic())
        with suppress(OSError):
            while packet := await reader.read(PACKET):
                sent = max(time.monotonic(), self._free_at[way]) + len(packet) / self.rate
                self._free_at[way] = sent
                packets.put_nowait((sent + self.round_trip / 2, packet))
        packets.put_nowait((0.0, b""))
        await delivering


async def invitation(server: Server) -> str:
    seats = [{"kind": "here"}, {"kind": "friend"}]
    table = server.call("/api/tables", {"scenario": "harbour", "seats": seats})
    async with await server.socket(table["id"]) as socket:
        await socket.send(json.dumps({"type": "hello", "tokens": table["tokens"]}))
        invite = json.loads(await socket.recv())["doc"]["you"]["invite"]
    return f"/t/{table['id']}#invite={invite}"


async def two_visits(browser: Browser, link: SlowLink, url: str, lang: str) -> list[list[float]]:
    context = await browser.new_context(locale=lang, viewport={"width": 390, "height": 760})
    await context.add_init_script(WATCH)
    page, visits = await context.new_page(), []
    for _visit in range(2):
        await page.goto(url, wait_until="commit")
        visits.append(await page.evaluate(READ))
        await page.wait_for_load_state("networkidle")
        await page.goto("about:blank")
        link.hang_up()
    await context.close()
    return visits


async def measure(server: Server, options: argparse.Namespace) -> None:
    link = SlowLink(server.port, options.ms / 1000, options.mbits * 1e6)
    relay = await asyncio.start_server(link.relay, "127.0.0.1", 0)
    site = f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}"
    print("| In round trips' time | Visit | First paint | Usable | Range | Requests | kB |")
    print("|---|---|--:|--:|--:|--:|--:|")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        for name, path in {"Start screen": "/", "Invitation": await invitation(server)}.items():
            for lang in options.langs:
                server.call(f"/api/scenarios?lang={lang}")  # The host has been there first.
                runs = [
                    await two_visits(browser, link, site + path, lang)
                    for _run in range(options.repeats)
                ]
                for visit, rows in zip(["first", "second"], zip(*runs, strict=True), strict=True):
                    paint, ready, requests, size = map(statistics.median, zip(*rows, strict=True))
                    trips = [row[1] / options.ms for row in rows]
                    print(
                        f"| {name}, {lang} | {visit} | {paint / options.ms:.1f} "
                        f"| {ready / options.ms:.1f} | {min(trips):.1f} to {max(trips):.1f} "
                        f"| {requests:.0f} | {size / 1000:.0f} |",
                        flush=True,
                    )
        await browser.close()
    relay.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ms", type=float, default=150, help="a round trip")
    parser.add_argument("--mbits", type=float, default=1.6, help="each way, a second")
    parser.add_argument("--langs", nargs="+", default=["en", "fr"])
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server.of_bourgade(folder) as server:
        asyncio.run(measure(server, options))


if __name__ == "__main__":
    main()
