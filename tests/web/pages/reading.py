"""Read a page as its script would: the commands of its buttons, and the other pages that it leads to."""

import json
import re
from functools import lru_cache
from html.parser import HTMLParser

from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.pages import whole_page
from stolik.web.pages.render.screens import PageQuery, Screen

_VOID = {"input", "br", "meta", "link", "hr", "img"}


class Element:
    def __init__(self, tag, attributes, parent):
        self.tag, self.attributes, self.parent, self.children, self.text = tag, attributes, parent, [], ""

    def __contains__(self, attribute):
        return attribute in self.attributes

    def json(self, attribute, otherwise=None):
        return json.loads(self.attributes[attribute]) if attribute in self else otherwise

    def all(self):
        for child in self.children:
            yield child
            yield from child.all()

    def around(self):
        if self.parent:
            yield self.parent
            yield from self.parent.around()


class _Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = self._open = Element("", {}, None)
        self.feed(html)
        assert self._open is self.root, f"<{self._open.tag}> is never closed"

    def handle_starttag(self, tag, attributes):
        self._open.children.append(element := Element(tag, dict(attributes), self._open))
        if tag not in _VOID and not (tag == "option" and self._open.tag == "datalist"):
            self._open = element

    def handle_endtag(self, tag):
        assert tag == self._open.tag, f"</{tag}> closes <{self._open.tag}>"
        self._open = self._open.parent

    def handle_data(self, data):
        self._open.text += data


def parsed(html):
    return _Parser(html).root


def with_every_panel_open(seated, query=None, language="en"):
    opened = set()
    while True:
        screen = Screen(seated, "", language, PageQuery.read(query or {}), ["http://127.0.0.1"])
        screen.opened = frozenset(opened)
        html = whole_page(PageContext(screen, seated), "")
        closed = set(re.findall(r'data-key="([^"]*)" data-lazy', html)) - opened
        if not closed:
            return html
        opened |= closed


def queries_of(page, query):
    """Where each of its buttons that shows something else leads."""
    shown = (element.json("data-show") for element in page.all() if "data-show" in element)
    return [
        {name: value for name, value in (query | each).items() if value and name != "view"} for each in shown
    ]


def _put(command, path, value):
    if path == "*":
        for inner, each in (value or {}).items():
            _put(command, inner, each)
        return
    *steps, last = path.removesuffix("[]").split(".")
    for step in steps:
        if not isinstance(command.get(step), dict):
            command[step] = {str(place): item for place, item in enumerate(command.get(step) or ())}
        command = command[step]
    if path.endswith("[]"):
        command[last].append(value)
    elif isinstance(value, dict) and isinstance(command.get(last), dict):
        _put(command[last], "*", value)
    else:
        command[last] = value


def _with_lists(value):
    if not isinstance(value, dict):
        return value
    inner = {key: _with_lists(each) for key, each in value.items()}
    return list(inner.values()) if inner and all(key.isdecimal() for key in inner) else inner


def _values_of(field):
    """What it sends: as it was drawn, or filled in if it must be."""
    given = field.attributes
    if field.tag == "select":
        options = [each for each in field.all() if each.tag == "option"]
        given = (
            given | next((o for o in options if "selected" in o), options[0]).attributes if options else given
        )
    text = field.text.removeprefix("\n") if field.tag == "textarea" else given.get("value", "")
    kind = given.get("data-as")
    if kind == "boolean":
        return ["checked" in field]
    if given.get("type") in ("radio", "checkbox") and "checked" not in field:
        first = next(each for each in _form_of(field).all() if each.attributes.get("name") == given["name"])
        if not ("required" in field and field is first):
            return []
    if not text and "required" in field:
        return [2 if kind == "number" else "Typed"]
    if kind:
        return [json.loads(text)] if text else []
    return [] if "data-optional" in field else [text]


def _form_of(element):
    return next((each for each in element.around() if each.tag == "form"), None)


@lru_cache(1024)
def _is_met(when, form):
    named = [each for each in form.all() if each.attributes.get("name") == when.attributes["data-when"]]
    values = [value for each in named if _is_sent(each, form) for value in _values_of(each)]
    return any(value in when.json("data-among") for value in values)


def _is_sent(element, form):
    for around in (element, *element.around()):
        if "disabled" in around:
            return False
        if "data-when" in around and not _is_met(around, form):
            return False
        if "data-row" in around:
            texts = [e for e in around.all() if "name" in e and not e.attributes.keys() & {"type", "hidden"}]
            if (
                texts
                and texts[0].tag != "select"
                and not (texts[0].attributes.get("value") or texts[0].text.strip())
            ):
                return False
    return True


def _submitted(form, button):
    command = button.json("data-instead") or form.json("data-command")
    sent = [
        each for each in form.all() if each.attributes.keys() & {"name", "data-list"} and _is_sent(each, form)
    ]
    fields = [each for each in sent if not each.attributes.get("name", "_").startswith("_")]
    for each in sent:
        if "data-list" in each or (each in fields and each.attributes["name"].endswith("[]")):
            _put(command, each.attributes.get("data-list") or each.attributes["name"][:-2], [])
    for field in fields:
        for value in _values_of(field):
            _put(command, field.attributes["name"], value)
    _put(command, "*", button.json("data-values"))
    return _with_lists(command)


def commands_of(page):
    """Each button that can be tapped, with what it sends while its form is as it was drawn."""
    for button in page.all():
        if button.tag != "button" or button.attributes.keys() & {"disabled", "data-api"}:
            continue
        form = _form_of(button)
        if "data-plain" in button or (form and "data-plain" in form):
            continue  # A request to the library, which is no command.
        if "data-command" in button:
            yield button, button.json("data-command")
        elif (
            form
            and "type" not in button
            and "type" in form.json("data-command", {})
            and _is_sent(button, form)
        ):
            yield button, _submitted(form, button)
