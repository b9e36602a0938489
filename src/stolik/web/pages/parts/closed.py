"""What a `panel` or a `disclosure` is drawn as. It has a `body` only on a page that has opened it."""

from stolik.core import Part, Words


class Panel(Part):
    id: str
    title: Words
    body: Part | None


class Disclosure(Part):
    id: str
    title: Words
    icon: str | None
    body: Part | None
