"""Checks the French catalogues against the source.

PYTHONPATH=src:tools python -m french.check [--fix]
"""

import argparse
import json
import re
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.pofile import read_po

from bourgade.core.files import write_file
from french.extract import Message, extract

PACKAGE = Path(__file__).parents[2] / "src" / "bourgade"

_HEADER = r"""msgid ""
msgstr ""
"Language: fr\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"""
_PLACEHOLDER = re.compile(r"\{(\w+)(?:[:!][^{}]*)?\}|%\((\w+)\)[sd]")


class Translation(NamedTuple):
    forms: tuple[str, ...]
    fuzzy: bool = False


class Fault(NamedTuple):
    domain: str
    problem: str
    message: Message
    place: str

    def __str__(self) -> str:
        return f"{self.place}: {self.problem} in {self.domain}.po: {self.message.singular!r}"


def faults(package: Path = PACKAGE, only: Collection[str] = ()) -> list[Fault]:
    """Everything that is wrong with the French of these domains, or of all."""
    found = []
    for domain, path, used in _domains(package, only):
        translated = _read(path)
        for message, place in used.items():
            if problem := _problem(message, translated.get(message)):
                found.append(Fault(domain, problem, message, place))
        found += [Fault(domain, "obsolete", m, path.name) for m in translated if m not in used]
    return found


def fix(package: Path = PACKAGE, only: Collection[str] = ()) -> None:
    """Rewrite catalogues in source order: new messages empty, old ones gone, typography French."""
    for _domain, path, used in _domains(package, only):
        translated = _read(path)
        entries = [_entry(message, translated.get(message)) for message in used]
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, "\n".join([_HEADER, *entries]))


def typeset(french: str) -> str:
    """Curl the apostrophes, and keep punctuation on the line of its word."""
    french = re.sub(r"(?<=[^\W\d])'(?=[^\W\d]|\{)", "’", french)
    return re.sub(r"(?<=«) | (?=»|[:;!?](?:\s|$))", "\u00a0", french)


def _domains(
    package: Path, only: Collection[str]
) -> Iterator[tuple[str, Path, dict[Message, str]]]:
    folder = package / "text" / "locale" / "fr" / "LC_MESSAGES"
    used = extract(package)
    for domain in sorted(used.keys() | {path.stem for path in folder.glob("*.po")}):
        if not only or domain in only:
            yield domain, folder / f"{domain}.po", used.get(domain, {})


def _read(path: Path) -> dict[Message, Translation]:
    if not path.exists():
        return {}
    with path.open("rb") as source:
        catalogue = read_po(source, locale="fr", abort_invalid=True)
    translated = {}
    for entry in [*catalogue, *catalogue.obsolete.values()]:
        if entry.id:
            ids = [entry.id] if isinstance(entry.id, str) else entry.id
            forms = [entry.string] if isinstance(entry.string, str) else entry.string or [""]
            message = Message(ids[0], ids[1] if len(ids) > 1 else None, entry.context)
            commented_out = entry in catalogue.obsolete.values()
            translated[message] = Translation(tuple(forms), entry.fuzzy or commented_out)
    return translated


def _problem(message: Message, translation: Translation | None) -> str | None:
    if translation is None:
        return "missing"
    forms = translation.forms
    if len(forms) != (2 if message.plural else 1) or not all(form.strip() for form in forms):
        return "empty"
    if translation.fuzzy:
        return "fuzzy"
    one, many = _placeholders(message.singular), _placeholders(message.plural or message.singular)
    # A singular may spell its count out in either language.
    counts = {"n", "count"} if message.plural else set()
    if (
        _placeholders(forms[-1]) != many
        or not one - counts <= _placeholders(forms[0]) <= one | many
    ):
        return "wrong placeholders"
    if any(typeset(form) != form for form in forms):
        return "English typography"
    return None


def _placeholders(text: str) -> set[str]:
    return {braced or percent for braced, percent in _PLACEHOLDER.findall(text)}


def _entry(message: Message, translation: Translation | None) -> str:
    forms, fuzzy = translation or Translation(("", ""))
    fields = {"msgctxt": message.context, "msgid": message.singular, "msgid_plural": message.plural}
    keys = ["msgstr[0]", "msgstr[1]"] if message.plural else ["msgstr"]
    fields |= zip(keys, map(typeset, [*forms, ""]), strict=False)
    lines = [
        f"{key} {json.dumps(text, ensure_ascii=False)}\n"
        for key, text in fields.items()
        if text is not None
    ]
    return ("#, fuzzy\n" if fuzzy else "") + "".join(lines)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m french.check", description=__doc__)
    parser.add_argument("domains", nargs="*", help="the catalogues to check; all by default")
    parser.add_argument("--fix", action="store_true", help=fix.__doc__)
    options = parser.parse_args(arguments)
    known = [domain for domain, _path, _used in _domains(PACKAGE, ())]
    if unknown := set(options.domains).difference(known):
        parser.error(f"no domain {', '.join(sorted(unknown))}; there are {', '.join(known)}")
    if options.fix:
        fix(only=options.domains)
    found = faults(only=options.domains)
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
