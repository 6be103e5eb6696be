"""Sends messages through Apprise. Its addresses are secrets, so they are named by number alone."""

import logging
import queue
import re
import threading
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from bourgade.core.errors import BourgadeError
from bourgade.text.locale import Domain, language

if TYPE_CHECKING:
    from apprise import Apprise

_ = Domain("server").gettext
logger = logging.getLogger(__name__)

SEPARATOR: Final = re.compile(r"[\s,;]+(?=\w+://)")
BACKLOG: Final = 100  # Messages, for each address
# Apprise logs hosts and half-masked addresses, and the libraries under it log whole ones.
INDISCREET: Final = ("apprise", "urllib3", "requests", "requests_oauthlib", "oauthlib")


class Channels:
    """The services in BOURGADE_NOTIFY. Each has its own thread, so a slow one delays no other."""

    def __init__(self, addresses: str) -> None:
        listed = filter(None, SEPARATOR.split(addresses.strip().strip(",;")))
        self._services = [_service(number, each) for number, each in enumerate(listed, 1)]
        self.language = language()  # That of the command which starts the server
        self._queues: list[queue.Queue[str]] = []

    def __len__(self) -> int:
        return len(self._services)

    def send(self, text: str) -> None:
        """Returns at once. A failure is not tried again, since the message may have arrived."""
        if not self._queues:
            for number, service in enumerate(self._services, 1):
                self._queues.append(queue.Queue(BACKLOG))
                arguments = number, service, self._queues[-1]
                threading.Thread(target=_deliver, args=arguments, daemon=True).start()
        for number, waiting in enumerate(self._queues, 1):
            try:
                waiting.put_nowait(text)
            except queue.Full:
                _warn(number)


def _service(number: int, address: str) -> "Apprise":
    try:
        from apprise import Apprise, AppriseAsset
    except ImportError:
        message = _("BOURGADE_NOTIFY needs Apprise. In a checkout, run: pip install '.[notify]'")
        raise BourgadeError(message) from None
    for name in INDISCREET:
        logging.getLogger(name).propagate = False
        logging.getLogger(name).handlers = [logging.NullHandler()]
    warnings.filterwarnings("ignore", module="urllib3")  # One of its warnings names the host.
    # By default a message links to Apprise's own pictures, on another host.
    asset = AppriseAsset(
        app_id="Bourgade", app_desc="Bourgade", app_url="", image_url_mask="", image_url_logo=""
    )
    service = Apprise(asset=asset)
    with suppress(Exception):  # Its text may quote the address.
        if service.add([address]):
            return service
    message = _("Apprise cannot use address number {number} in BOURGADE_NOTIFY.")
    raise BourgadeError(message.format(number=number))


def _deliver(number: int, service: "Apprise", waiting: queue.Queue[str]) -> None:
    while True:
        text, is_sent = waiting.get(), False
        with suppress(Exception):
            # Told that it is text, Apprise escapes it for the services that take markup.
            is_sent = bool(service.notify(text, title="Bourgade", body_format="text"))
        if not is_sent:
            _warn(number)


def _warn(number: int) -> None:
    logger.warning("A turn notice did not reach address number %s in BOURGADE_NOTIFY", number)
