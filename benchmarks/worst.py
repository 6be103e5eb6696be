"""Opens the worst files allowed on a server, again and again. `load.py` runs it.

python benchmarks/worst.py PORT NAME

It is a process of its own, so that reading a long log does not delay the pages that are timed.
"""

import asyncio
import json
import sys
from itertools import count

from serving import Client

from bourgade.core.hexes import hex_name
from bourgade.schema.limits import MAX_HEXES
from bourgade.village.file.workload import MAX_WORK

CHURN = '[{ place = "mark", count = 48 }, { remove = "mark", count = 48 }]'
SAY = '{ side = "any", do = ' * 4 + '{ say = "Ho", side = "any" }' + " }" * 4


def battle(hexes: int, effects: str, work: int) -> str:
    """Four sides, with nobody on the map for as many rounds of `work` as the limit allows."""
    rounds = (MAX_WORK - 4) // (2 * work)
    places = (hex_name((number % 25, number // 25)) for number in range(hexes))
    tiles = ",\n".join(f'{{ at = "{at}", areas = ["plain", "field", "hill"] }}' for at in places)
    text = f'format = 2\nrules = "battle"\nname = "Worst"\nrounds = {rounds}\n'
    text += f'map.hexes = [{tiles}]\nunits.men.picture = "pikemen"\npieces.mark.size = 0\n'
    for side in "abcd":
        text += f'[[sides]]\nid = "{side}"\norders = 1\nreserve = {{ men = 1 }}\n'
    for event in "ab":
        text += f'[[events]]\nid = "{event}"\nwhen = "round"\ndo = {effects}\n'
    arrival = f'id = "arrival"\nwhen = "round"\nround = {rounds}\ndo = {{ deploy = "men" }}'
    return f"{text}[[events]]\n{arrival}\n"


FILES = {
    "chance": battle(25, CHURN, 96),
    "nested": battle(25, SAY, 1364),
    "large-map": battle(MAX_HEXES, CHURN, 96),
}


async def open_for_ever(server: Client, text: str) -> None:
    """It prints a line for each table that has opened."""
    for number in count():
        named = text.replace("Worst", f"Worst {number}")  # So that nothing is found ready.
        made = server.call("/api/tables", {"text": named, "seats": [{"kind": "here"}] * 4})
        async with await server.socket(made["id"]) as socket:
            await socket.send(json.dumps({"type": "hello", "tokens": made["tokens"]}))
            while (message := await socket.recv()).startswith('{"type":"log_part"'):
                pass
        assert message.startswith('{"type":"state"'), message
        print(flush=True)
        await asyncio.sleep(1)


if __name__ == "__main__":
    asyncio.run(open_for_ever(Client(int(sys.argv[1])), FILES[sys.argv[2]]))
