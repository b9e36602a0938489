"""Short texts that people type, such as names and words, and how they are checked and compared."""

import unicodedata

from stolik.core import BadInput, Label, Name, Text, Translations, msg

Phrase = Name | Translations
OptionalPhrase = Label | Translations


def spellings(text: Text) -> list[str]:
    """The text in each language that it has, without case, width or spare spaces. A blank text has none."""
    forms = (text,) if isinstance(text, str) else (text.en, text.ru, text.cs, text.ja)
    folded = [unicodedata.normalize("NFKC", form).casefold() for form in forms if form.strip()]
    # Most Russians type е for ё, but no other accent is optional.
    return [" ".join(form.replace("ё", "е").split()) for form in folded]


def same(one: Text, other: Text) -> bool:
    """Whether two texts are one, as a reader of any language might type it."""
    return any(form in spellings(other) for form in spellings(one))


def check_written(*texts: Text) -> None:
    if not all(spellings(text) for text in texts):
        raise BadInput(msg("fault-blank", value=""))
