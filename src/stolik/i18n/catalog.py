"""Turn messages into one reader's language, through Fluent."""

import os
import re
import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from stolik.i18n.languages import LANGUAGES
from stolik.i18n.words import JOINED, Message, Translations, Words

_OWN_LOCALES = Path(__file__).parent / "locales"
_ENTRY = re.compile(r"^(-?[a-z][\w-]*) *=.*(?:\n(?:[ }].*)?$)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{ *(-?[a-z][\w-]*)")
# Fluent refuses a placeable past 2,500 characters, and people write longer notes.
_LONGEST_ARGUMENT = 200

_folders: dict[str, Path] = {}


class MissingMessage(LookupError):
    """A message has no text in a language, or lacks an argument that its text uses."""


def add_locales(prefix: str, folder: Path) -> None:
    """Look in `folder/LANGUAGE/*.ftl` for messages whose ids begin with `prefix-`."""
    _folders[prefix] = folder


class _Bundle:
    """One folder's messages in one language. Each is parsed when needed, since a whole file is slow."""

    def __init__(self, folder: Path, language: str) -> None:
        from fluent.runtime import FluentBundle

        self._fluent = FluentBundle([language], use_isolating=False)
        self._lock = threading.Lock()
        self.sources = {
            entry[1]: entry[0]
            for file in sorted((folder / language).glob("*.ftl"))
            for entry in _ENTRY.finditer(file.read_text(encoding="utf-8"))
        }
        self._parsed: set[str] = set()

    def _parse(self, name: str) -> None:
        from fluent.syntax import FluentParser

        if name in self.sources and name not in self._parsed:
            self._parsed.add(name)
            self._fluent.add_resource(FluentParser(with_spans=False).parse(self.sources[name]))
            for reference in _REFERENCE.findall(self.sources[name]):
                self._parse(reference)

    def format(self, message_id: str, args: dict[str, str | int]) -> str:
        name, _, attribute = message_id.partition(".")
        with self._lock:
            self._parse(name)
            if not self._fluent.has_message(name):
                raise MissingMessage(message_id)
            found = self._fluent.get_message(name)
            pattern = found.attributes.get(attribute) if attribute else found.value
            if pattern is None:
                raise MissingMessage(message_id)
            text, errors = self._fluent.format_pattern(pattern, args)
        if errors:
            raise MissingMessage(f"{message_id}: {errors[0]}")
        return str(text)


_bundle = lru_cache(maxsize=None)(_Bundle)


def _folder_of(message_id: str) -> Path:
    return _folders.get(message_id.partition("-")[0], _OWN_LOCALES)


def _bundle_for(message_id: str, language: str) -> _Bundle:
    return _bundle(_folder_of(message_id), language)


@cache
def _spellings_in(folder: Path) -> dict[str, Any]:
    import tomllib

    file = folder / "spellings.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}


def kept_spellings(message: Message) -> list[str]:
    """What `spellings.toml` lets a file write for the message, however the message is worded today."""
    return list(_spellings_in(_folder_of(message.id)).get(message.id, ()))


def common_spellings(message: Message) -> list[str]:
    """What people also write for it, though no file of ours ever has."""
    return list(_spellings_in(_folder_of(message.id)).get("common", {}).get(message.id, ()))


def has_message(message_id: str) -> bool:
    return message_id in _bundle_for(message_id, "en").sources


@lru_cache(maxsize=16384)
def _format(message: Message, language: str) -> str:
    if message.id == JOINED:
        separator = (message.args and message.args[0][0]) or ("、" if language == "ja" else ", ")
        return separator.join(
            str(part) if isinstance(part, int) else say_strictly(part, language) for _, part in message.args
        )
    args: dict[str, str | int] = {}
    held: dict[str, str] = {}
    for name, value in message.args:
        args[name] = worded = value if isinstance(value, int) else say_strictly(value, language)
        if isinstance(worded, str) and len(worded) > _LONGEST_ARGUMENT:
            args[name] = mark = os.urandom(12).hex()
            held[mark] = worded
    text = _bundle_for(message.id, language).format(message.id, args)
    for mark, long_text in held.items():
        text = text.replace(mark, long_text)
    return text


def say_strictly(words: Words, language: str) -> str:
    """The words in that language, or `MissingMessage`."""
    if isinstance(words, str):
        return words
    if isinstance(words, Translations):
        return words.pick(language)
    return _format(words, language)


def say(words: Words, language: str = "en") -> str:
    """The words in that language. A gap in a translation falls back to English, and never stops play."""
    try:
        return say_strictly(words, language)
    except MissingMessage as missing:
        if os.environ.get("STOLIK_STRICT_MESSAGES"):
            raise
        return str(missing) if language == "en" else say(words)


@lru_cache(maxsize=1024)
def translated(message: Message) -> Translations:
    """The message in every language, for a name that no person typed."""
    return Translations(*(say(message, language) for language in LANGUAGES))
