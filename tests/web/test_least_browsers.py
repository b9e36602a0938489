"""Every style, script and template, held to MDN's data on the least browsers that docs/platforms.md states.

It goes by names, so it knows a method only if no object in those browsers has one of that name.
"""

import re
from functools import cache
from pathlib import Path

import msgspec
import pytest

ROOT = Path(__file__).parents[2]
LEAST = {"safari_ios": (15, 4), "safari": (15, 4), "firefox": (126,), "chrome": (108,)}

# A browser that lacks one of these ignores it, and the page is only a little plainer.
NICETIES = {
    *("-webkit-tap-highlight-color", "accent-color", "cursor", "field-sizing", "overflow-anchor"),
    *("overscroll-behavior", "print-color-adjust", "resize", "scrollbar-color", "scrollbar-width", "size"),
    *("text-size-adjust", "text-wrap", "user-select", "word-break: auto-phrase", "break-after: avoid"),
    *("page", "autofocus", "capture", "vibrate"),
}
# The data has these under names that no source spells.
SPELLINGS = {
    "css": {
        r"\dcq(w|h|i|b|min|max)\b": "css.types.length.container_query_length_units",
        r'^content: ".*" / ': "css.properties.content.alt_text",
        r"^display: (block|inline) \w": "css.properties.display.multi-keyword_values",
        r"^text-decoration: \S+ ": "css.properties.text-decoration.includes_color-and-style",
        r"\(from ": "css.types.color.rgb.relative_syntax",
    },
    "rule": {
        r"^@media[^{]*[<>]": "css.at-rules.media.range_syntax",
        r":nth-[\w-]+\([^)]* of ": "css.selectors.nth-child.of_syntax",
    },
    "js": {
        r"\(\?<[=!]": "javascript.regular_expressions.lookbehind_assertion",
        r"\bstatic \{": "javascript.classes.static.initialization_blocks",
        r"/[gimsy]*v[gimsy]*[.,;)]": "javascript.builtins.RegExp.unicodeSets",
        r"\bwith \{ type": "javascript.statements.import.import_attributes",
        r"\.(keys|values|entries)\(\)\.(map|filter|find|some|forEach)": "javascript.builtins.Iterator.map",
    },
}
# A home network's pages come by plain HTTP.
ONLY_IF_SECURE = re.compile(
    r"crypto\.(randomUUID|subtle)|\b(caches|cookieStore|Notification)\b"
    r"|navigator\.(clipboard|credentials|locks|mediaDevices|serviceWorker|share|storage|wakeLock)"
)


@cache
def data():
    file = ROOT / "node_modules" / "@mdn" / "browser-compat-data" / "data.json"
    assert file.is_file(), "This needs MDN's data, which scripts/test-tools installs."
    return msgspec.json.decode(file.read_bytes())


def at(path):
    found = data()
    for step in path.split("."):
        found = found[step]
    return found


def is_lacking(feature):
    def has(browser, least):
        statements = feature["__compat"]["support"][browser]
        return any(
            (added := re.findall(r"\d+", str(each["version_added"])))
            and tuple(map(int, added)) <= least
            and not {"prefix", "alternative_name", "flags"} & each.keys()
            for each in (statements if isinstance(statements, list) else [statements])
        )

    return "__compat" in feature and not all(has(*each) for each in LEAST.items())


def lacking(names, features):
    return {name for name in names if name in features and is_lacking(features[name])} - NICETIES


def spelt(kind, text):
    return {
        path for pattern, path in SPELLINGS[kind].items() if re.search(pattern, text) and is_lacking(at(path))
    }


@cache
def lacking_everywhere(*roots):
    """The names under those roots, at any depth, that the least browsers have nowhere."""
    had, missed, features = set(), set(), [at(root) for root in roots]
    for feature in features:
        for name, inner in feature.items():
            if name != "__compat":
                (missed if is_lacking(inner) else had).add(name.removesuffix("_static"))
                features.append(inner)
    return missed - had - NICETIES


def declarations(css):
    """Each as the rules around it, outermost first, its property and its value."""
    around = []
    for text, end in re.findall(r"([^{};]*)([{};])", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)):
        text = " ".join(text.split())
        if end == "{":
            around.append(text)
        elif text:
            name, _, value = text.partition(":")
            yield tuple(around), name, value.strip()
        if end == "}":
            around.pop()


def lacks_in_declaration(name, value):
    if name in NICETIES or f"{name}: {value}" in NICETIES:
        return set()
    properties, plain = at("css.properties"), re.sub(r'--[\w-]+|"[^"]*"', "", value)
    keywords = lacking(re.findall(r"[\w-]+", plain), properties.get(name, {}))
    return {
        *lacking([name], properties),
        *keywords,
        *lacking_everywhere("css.types").intersection(re.findall(r"([\w-]+)\(", plain)),
        *lacking(re.findall(r"(?<![#\w])[\d.]+([a-z]+)", plain), at("css.types.length")),
        *spelt("css", f"{name}: {value}"),
    }


def lacks_in_rules(around):
    text = " ".join(rule for rule in around if not rule.startswith("@supports"))
    return {
        *lacking(re.findall(r":([\w-]+)", text), at("css.selectors")),
        *lacking(re.findall(r"@([\w-]+)", text), at("css.at-rules")),
        *(found for rule in around for found in spelt("rule", rule)),
        *(["nesting"] if any(not rule.startswith("@") for rule in around[:-1]) else []),
    }


def style_faults(css):
    """A newer value needs an older one: before it in its rule, or for its selector under `@supports not`."""
    found = list(declarations(css))
    instead = {(around[-1], name) for around, name, _ in found if "@supports not" in " ".join(around)}
    faults, plain = set(), set()
    for around, name, value in found:
        lacks = lacks_in_declaration(name, value)
        if not lacks:
            plain.add((around, name))
        # With a variable, a browser finds out too late to go back to the earlier value.
        follows_one = (around, name) in plain and "var(" not in value and not name.startswith("--")
        # A container does nothing but give its units their meaning.
        mended = follows_one or (around[-1], name) in instead or name == "container-type"
        faults |= {f"{around[-1]}: {lack}" for lack in lacks_in_rules(around) | (set() if mended else lacks)}
    return faults


def script_faults(script):
    code = re.sub(r"(?m)^\s*//.*", "", script)
    bare = re.sub(r'"[^"\n]*"', "", code)
    objects = at("api") | at("javascript.builtins")
    own = set(re.findall(r"\b(?:function|class|const|let) (\w+)", bare))
    faults = lacking(
        set(re.findall(r"(?<![.\w])([A-Z]\w+|\w+(?=\())", bare)) - own, objects | at("api.Window")
    )
    for owner, name in re.findall(r"(?<![.\w])(\w+)\.(\w+)", bare):
        members = objects.get(owner.title() if owner in ("navigator", "document", "crypto") else owner, {})
        faults |= lacking([name, f"{name}_static"], members)
    methods = set(re.findall(r"\.(\w+)(?:\?\.)?\(", bare))
    faults |= methods & lacking_everywhere("api", "javascript.builtins")
    return faults | spelt("js", code) | {found[0] for found in ONLY_IF_SECURE.finditer(bare)}


def template_faults(html):
    elements, faults = at("html.elements"), set()
    for tag, inside in re.findall(
        r"<([a-z]\w*)([^>]*)", re.sub(r"\{[{%#].*?[}%#]\}", " ", html, flags=re.DOTALL)
    ):
        attributes = re.findall(r"\s([\w-]+)", re.sub(r'"[^"]*"', "", inside))
        faults |= lacking([tag], elements)
        faults |= lacking(attributes, at("html.global_attributes") | elements.get(tag, {}))
    return faults


CHECKS = {"css": style_faults, "js": script_faults, "html": template_faults}


@pytest.mark.parametrize("kind", CHECKS)
def test_the_pages_use_only_what_the_least_browsers_have(kind):
    files = [file for folder in ("src", "examples") for file in (ROOT / folder).rglob(f"*.{kind}")]
    assert files
    faults = {str(file.relative_to(ROOT)): CHECKS[kind](file.read_text(encoding="utf-8")) for file in files}
    assert {file: sorted(found) for file, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("css", "a { color: color-mix(in srgb, red, blue); }"),
        ("css", "a { color: red; color: color-mix(in srgb, var(--ink), blue); }"),
        ("css", 'a::after { content: "!" / ""; }'),
        ("css", "a { width: 5cqw; }"),
        ("css", "a { height: 2lh; }"),
        ("css", "a { grid-template-columns: subgrid; }"),
        ("css", "a { b { color: red; } }"),
        ("css", "a:user-invalid { color: red; }"),
        ("css", "@container (min-width: 9px) { a { color: red; } }"),
        ("css", "@media (width < 9px) { a { color: red; } }"),
        ("js", "form.requestSubmit();"),
        ("js", "list.toSorted();"),
        ("js", "AbortSignal.timeout(1);"),
        ("js", "Object.groupBy(list, key);"),
        ("js", "new CompressionStream(kind);"),
        ("js", "requestIdleCallback(work);"),
        ("js", "/(?<=a)b/.test(text);"),
        ("js", "navigator.clipboard.writeText(link);"),
        ("html", "<div popover>"),
        ("html", "<div inert>"),
        ("html", "<search>"),
    ],
)
def test_these_checks_can_fail(kind, source):
    assert CHECKS[kind](source)


def test_the_manual_states_these_browsers():
    manual = (ROOT / "docs" / "platforms.md").read_text(encoding="utf-8")
    names = {"safari_ios": "iOS", "safari": "Safari", "firefox": "Firefox", "chrome": "Chrome"}
    for browser, least in LEAST.items():
        assert f"{names[browser]} {'.'.join(map(str, least))}" in manual
