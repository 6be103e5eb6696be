"""The check that holds the client to the oldest browsers, which `npm run lint` runs."""

import json
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOO_NEW = {
    "js": [
        "tip.showPopover();",
        'h("div", { popover: "manual" });',
        "tip.checkVisibility();",
        "Object.groupBy([], String);",
        "new Set().union(other);",
        "AbortSignal.any([]);",
        "new CloseWatcher();",
        "requestIdleCallback(work);",
    ],
    "css": [
        "a { text-wrap: balance }",
        'a::before { content: "x" / "" }',
        "a:popover-open { top: 0 }",
        "a { color: light-dark(red, blue) }",
        "@starting-style { a { top: 0 } }",
        "a { b { top: 0 } }",
    ],
}
OLD_ENOUGH = {
    "js": "[].toSorted().findLast(Boolean); box.showModal(); row.share; structuredClone(row);",
    "css": 'a:has(b) { content: "x"; content: "x" / ""; & b { height: 1dvh } }',
}


def test_what_an_oldest_browser_lacks_is_reported_with_its_line(tmp_path):
    for kind, lines in TOO_NEW.items():
        (tmp_path / f"a.{kind}").write_text("\n".join([*lines, OLD_ENOUGH[kind]]))
    command = ["node", ROOT / "tools" / "check_browsers.mjs", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert set(re.findall(r"a\.(\w+):(\d+):", done.stdout)) == {
        (kind, str(number + 1)) for kind, lines in TOO_NEW.items() for number in range(len(lines))
    }, done.stderr


def test_the_manual_names_the_versions_that_are_checked():
    oldest = json.loads((ROOT / "package.json").read_text())["oldestBrowsers"]
    manual = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    for browser, version in oldest.items():
        assert re.search(rf"\| {browser.split('_')[0].title()}[^|]*\| {version} \|", manual)
