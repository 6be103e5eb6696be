"""The translations that the pages' scripts use, as JSON."""

from functools import cache

from babel.messages.pofile import read_po
from pydantic_core import to_json

from bourgade.core.game import Json
from bourgade.text.locale import LANGUAGES, Domain, catalogue_path
from bourgade.web import DOMAINS
from bourgade.web.refusal import Refusal

_ = Domain("server").gettext


@cache
def catalogue(lang: str) -> bytes:
    """Each message under its English text, after its context if it has one, as gettext does."""
    if lang not in LANGUAGES:
        raise Refusal("missing", _("There is no translation into that language."))
    messages: Json = {}
    for path in (catalogue_path(lang, domain) for domain in DOMAINS):
        if not path.exists():
            continue
        with path.open("rb") as source:
            for message in read_po(source, locale=lang):
                key = message.id if isinstance(message.id, str) else message.id[0]
                if key and message.string and all(message.string) and not message.fuzzy:
                    context = f"{message.context}\x04" if message.context else ""
                    messages[context + key] = message.string
    return to_json({"lang": lang, "messages": messages})
