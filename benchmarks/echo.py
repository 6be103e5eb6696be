"""The yardstick of load.py: a bare WebSocket echo, on the same uvicorn with the same settings."""

import uvicorn

from bourgade.web.limits import Limits
from bourgade.web.run import configure, listen, tune


async def echo(scope, receive, send) -> None:
    if scope["type"] != "websocket":
        return
    await receive()
    await send({"type": "websocket.accept"})
    while (message := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": message["text"]})


if __name__ == "__main__":
    listener = listen("127.0.0.1", 0)
    print(f"127.0.0.1:{listener.getsockname()[1]}", flush=True)
    tune(Limits())
    uvicorn.Server(configure(echo, Limits())).run([listener])
