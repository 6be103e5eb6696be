"""The server: pages, the lobby, and live tables over WebSockets."""

from pathlib import Path
from typing import Final

CLIENT: Final = Path(__file__).parents[1] / "client"  # Served under /static.
# Where two of them translate the same text, the later one wins.
DOMAINS = ("workshop", "editor", "lessons", "board", "online", "page")
