"""Views and events put into words for the page."""

import logging

from bourgade.core.game import Json
from bourgade.words import Narrator

logger = logging.getLogger(__name__)


def log_lines(narrator: Narrator, events: list[Json]) -> list[Json]:
    return [
        {
            "text": _line(narrator, event),
            "rule": event["rule"],
            "seat": event["seat"],
            "event": event,
        }
        for event in events
    ]


def secret_lines(narrator: Narrator, events: dict[int, Json]) -> dict[str, str]:
    """What a seat reads in place of some lines of the log, by their index."""
    lines = {str(index): _line(narrator, event) for index, event in events.items()}
    return {index: text for index, text in lines.items() if text}


def labelled_actions(narrator: Narrator, view: Json) -> list[Json]:
    return [{**action, "label": narrator.action(action, view)} for action in view["actions"]]


def labelled_unavailable(narrator: Narrator, view: Json) -> list[Json]:
    entries = []
    for entry in view["unavailable"]:
        label, reason = narrator.unavailable(entry)
        entries.append({**entry, "label": label, "reason": reason})
    return entries


def _line(narrator: Narrator, event: Json) -> str | None:
    try:
        return narrator.event(event)
    except Exception:
        # The log is worded for every page that arrives, so one bad line would shut them all out.
        logger.exception("Cannot word the event %r", event["event"])
        return None
