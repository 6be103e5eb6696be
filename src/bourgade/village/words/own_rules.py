"""The page of one scenario's own rules, all made from its script."""

from bourgade.text.grammar import _, capital, labelled
from bourgade.text.lexicon import Lexicon
from bourgade.village.words import glossary, script
from bourgade.village.words.goals import tie_text
from bourgade.village.words.script import rules_of


def own_rules(words: Lexicon) -> str:
    """As Markdown; empty for a scenario that has none."""
    if not rules_of(words.game):
        return ""
    parts = [words.own(words.scenario.get("about", {})), tie_text(words)]
    zones = words.made_up["zone"].items()
    lines = [
        labelled(f"**{capital(words.name('zone', k))}**", ", ".join(z["areas"])) for k, z in zones
    ]
    if lines:
        parts += ["## " + _("Zones"), "\n".join(f"- {line}" for line in lines)]
    entries = glossary.own_things(words)
    if lines := [labelled(f"**{name}**", text) for name, text in entries]:
        parts += ["## " + _("Pieces and tokens"), "\n".join(f"- {line}" for line in lines)]
    parts.append("## " + _("Special rules"))
    for label, said in rules_of(words.game).items():
        card = words.scenario["units"].get(said.name if said.sort == "level" else said.owner, {})
        text = f"[{'P' if card.get('printed') else 'H'}] {script.sentence(words, said)}"
        parts.append(f"### {label} {script.title(words, said)}\n{text}")
    return "\n\n".join(filter(None, parts))
