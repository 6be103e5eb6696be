"""No French string is missing anywhere, and the check that says so can see each kind of fault."""

import pytest
from french.check import faults, fix, typeset
from french.extract import Message, extract


def test_the_french_catalogues_are_complete():
    assert [str(fault) for fault in faults()] == []


def package(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    return root


def test_messages_are_found_in_python_jinja_and_javascript(tmp_path):
    files = {
        "cli/a.py": '_("one" " line")\ntext.ngettext("ox", "oxen", n)\n_(variable)',
        "match/b.py": '_ = Domain("lessons").gettext\nN_("named")',
        "workshop/c.html.j2": '{{ _("title") }} {% trans %}body{% endtrans %}',
        "client/js/d.js": '// _("no")\n`${_("a" + \'b\')}`; pgettext("verb", "Play"); x_("no")',
    }
    assert {domain: set(found) for domain, found in extract(package(tmp_path, files)).items()} == {
        "cli": {Message("one line"), Message("ox", "oxen")},
        "lessons": {Message("named")},
        "workshop": {Message("title"), Message("body")},
        "page": {Message("ab"), Message("Play", context="verb")},
    }


@pytest.mark.parametrize(
    ("entries", "problems"),
    [
        ('msgid "Hi {name}"\nmsgstr "Salut {name:de}"', []),
        ("", ["missing"]),
        ('msgid "Hi {name}"\nmsgstr ""', ["empty"]),
        ('#, fuzzy\nmsgid "Hi {name}"\nmsgstr "Salut {name}"', ["fuzzy"]),
        ('msgid "Hi {name}"\nmsgstr "Salut {nom}"', ["wrong placeholders"]),
        ('msgid "Hi {name}"\nmsgstr "Salut {name} !"', ["English typography"]),
        ('msgid "Bye"\nmsgstr "Adieu"', ["missing", "obsolete"]),
        ('#~ msgid "Bye"\n#~ msgstr "Adieu"', ["missing", "obsolete"]),
    ],
)
def test_each_kind_of_fault_is_reported(tmp_path, entries, problems):
    package(tmp_path, {"cli/a.py": '_("Hi {name}")', "text/locale/fr/LC_MESSAGES/cli.po": entries})
    assert [fault.problem for fault in faults(tmp_path)] == problems


def test_fix_adds_drops_and_typesets(tmp_path):
    catalogue = 'msgid "Old"\nmsgstr "Vieux"\n\nmsgid "Water?"\nmsgstr "De l\'eau ?"'
    source = '_("Water?")\nngettext("{n} ox", "{n} oxen", 2)'
    fix(package(tmp_path, {"cli/a.py": source, "text/locale/fr/LC_MESSAGES/cli.po": catalogue}))

    assert [(f.problem, f.message.singular) for f in faults(tmp_path)] == [("empty", "{n} ox")]
    assert "De l’eau\u00a0?" in (tmp_path / "text/locale/fr/LC_MESSAGES/cli.po").read_text("utf-8")


def test_typesetting_leaves_code_alone():
    assert typeset("search:500, 'x' et {a:de}") == "search:500, 'x' et {a:de}"
