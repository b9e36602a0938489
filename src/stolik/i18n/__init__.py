"""Texts in four languages: stored as data, and worded for each reader."""

from stolik.i18n.catalog import MissingMessage, add_locales, has_message, say, say_strictly, translated
from stolik.i18n.languages import LANGUAGE_NAMES, LANGUAGES, Language, pick_language
from stolik.i18n.localise import ViewEncoder, localise, localised_json
from stolik.i18n.words import Message, Text, Translations, Words, joined, msg, signed

__all__ = [
    "LANGUAGES",
    "LANGUAGE_NAMES",
    "Language",
    "Message",
    "MissingMessage",
    "Text",
    "Translations",
    "ViewEncoder",
    "Words",
    "add_locales",
    "has_message",
    "joined",
    "localise",
    "localised_json",
    "msg",
    "pick_language",
    "say",
    "say_strictly",
    "signed",
    "translated",
]
