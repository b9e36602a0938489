"""Every message that the code names exists in all four languages, and every message is named somewhere."""

import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

import stolik
from stolik.core.commands.settings import setting_choices, setting_label
from stolik.core.game import game_ids, load_game
from stolik.i18n import LANGUAGES
from stolik.testing.declarations import declared_messages
from stolik.web.pages.parts.lessons import lessons_of

PACKAGE = Path(stolik.__file__).parent
FOLDERS = sorted(PACKAGE.rglob("locales"))
SOURCE = "\n".join(
    file.read_text(encoding="utf-8")
    for file in sorted(PACKAGE.rglob("*"))
    if file.suffix in {".py", ".html", ".js", ".toml", ".md"}
)
PLURALS = {"en": {"one"}, "ru": {"one", "few"}, "cs": {"one", "few"}, "ja": set()}

each_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)


class Uses(Visitor):
    def __init__(self, node):
        self.variables, self.references, self.selections = set(), set(), []
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)

    def visit_SelectExpression(self, node):
        self.selections.append({v.key.name for v in node.variants if isinstance(v.key, ast.Identifier)})
        self.generic_visit(node)


def read(folder, language):
    """Each message's value and attributes, by `id` and `id.attribute`."""
    patterns = {}
    for file in sorted((folder / language).glob("*.ftl")):
        for entry in FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{file}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in patterns, f"{file}: {entry.id.name} is there twice"
                patterns[entry.id.name] = Uses(entry.value)
                patterns |= {f"{entry.id.name}.{a.id.name}": Uses(a.value) for a in entry.attributes}
    return patterns


@pytest.fixture(scope="module")
def english():
    return {name: uses for folder in FOLDERS for name, uses in read(folder, "en").items()}


@each_folder
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_the_same_messages_arguments_and_its_own_plurals(folder, language, english):
    translated = read(folder, language)
    assert translated.keys() == read(folder, "en").keys()
    for name, uses in translated.items():
        assert uses.variables == english[name].variables, name
        for keys in uses.selections:
            assert not keys & {"one", "few", "many"} or keys >= PLURALS[language], name


def test_every_message_that_the_code_names_exists(english):
    named = re.findall(r"""\b(?:msg|Message|t)\(\s*["']([a-z][\w.-]*)["']\s*[,)]""", SOURCE)
    assert len(named) > 50
    assert set(named) - english.keys() == set()


def test_every_message_is_used(english):
    used = set(re.findall(r"""["']([a-z][\w-]*)(?:\.[\w{}.-]+)?["']""", SOURCE))
    used |= {name for uses in english.values() for name in uses.references}
    # Ids that are put together: f"torg-skill-{skill}" in Python, "torg-skill-" ~ skill in a template.
    stems = re.findall(r"""f["']([a-z][\w-]*-)\{|["']([a-z][\w-]*-)["']\s*~""", SOURCE)
    stems = {python or jinja for python, jinja in stems} | set(re.findall(r'labelled\("([\w-]+)"', SOURCE))
    for game in map(load_game, game_ids()):
        used |= {message.id for message in declared_messages(game)}
        used |= {setting_label(game, option).id for option in setting_choices(game)}
        used |= {title.id for title, _ in lessons_of(game)} | {f"{game.id}-first-move"}
        stems.discard(f"{game.id}-")
        # The core puts these together from an option's verb, and from a counter's field.
        for kind in ("answer", "counter"):
            prefix = f"{game.id}-{kind}-"
            names = [name.removeprefix(prefix) for name in english if name.startswith(prefix)]
            used |= {prefix + name for name in names if re.search(f"""["']{name}["':]""", SOURCE)}
    unused = [
        name for name in english if "." not in name and name not in used and not name.startswith(tuple(stems))
    ]
    assert unused == []
