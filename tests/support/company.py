"""A table of friends, for the tests of who holds which seat."""

from support.server import FRIEND, HERE
from support.tables import game

from bourgade.match import Match


class Company:
    """A host and two friends at one table, each with a page."""

    def __init__(self, server, record=None, headers=None, **options):
        self.server = server
        record = record or Match(game("beasts", 1)).record()
        body = {"seats": [{**HERE, "name": "Al"}, FRIEND, FRIEND], "record": record, **options}
        made = server.http.post("/api/tables", json=body, headers=headers).raise_for_status().json()
        self.table, tokens = made["id"], made["tokens"]
        self.invite = server.page(self.table, tokens).doc["you"]["invite"]
        server.hang_up()
        joined = [server.join(self.table, self.invite, name=name).json() for name in ("Bo", "Cy")]
        self.tokens = [tokens, *([each["token"]] for each in joined)]
        self.pages = [self.open(seat) for seat in range(3)]

    def open(self, seat, **hello):
        return self.server.page(self.table, self.tokens[seat], **hello)

    def play_until_the_turn_of(self, seat):
        """Every other seat plays its first action."""
        watcher = self.server.page(self.table)
        while (player := watcher.view["player"]) != seat:
            self.pages[player].sync()
            self.pages[player].act(self.pages[player].view["actions"][0])
            watcher.sync()
        watcher.close()

    def hang_up(self, seat):
        """Close a seat's page, and wait until the server knows."""
        watcher = self.server.page(self.table)
        self.pages[seat].close()
        watcher.until(lambda: not watcher.doc["table"]["seats"][seat]["online"])
        watcher.close()

    def row(self, seat):
        """The table in this player's list of games."""
        return self.server.listing({self.table: self.tokens[seat]})["tables"][0]


def notes(page):
    """The changes of seat since the friends came."""
    page.sync()
    return [(note["what"], note["seat"]) for note in page.doc["table"]["notes"][2:]]
