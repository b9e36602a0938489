"""An expression as people type it: its limits, its spellings, its label, and faults with their place."""

import string

from stolik.core.errors import BadInput
from stolik.i18n import Words, msg
from stolik.notation.tree import Place

LENGTH_LIMIT = 500
DEPTH_LIMIT = 32
DICE_LIMIT = 1000
SIDES_LIMIT = 10_000

_EXCERPT = 24

# One character for one, so that a place in the plain text is the same place in the typed one.
# NFKC would not do: it leaves the minus signs alone, and reads `d6²` as `d62`.
_PLAIN = str.maketrans(
    {
        **{chr(code + 0xFEE0): chr(code).lower() for code in range(0x21, 0x7F)},
        **{letter: letter.lower() for letter in string.ascii_uppercase},
        **dict.fromkeys("−–ーｰ", "-"),
        **dict.fromkeys("кК", "k"),
        **dict.fromkeys("дДвВ", "d"),
    }
)


class BadExpression(BadInput):
    """A fault at `text[start:end]`. `reason` says what it is, and `message` also says where."""

    def __init__(self, reason: Words, text: str, place: Place) -> None:
        self.reason, self.text = reason, text
        self.start, self.end = place
        before, after = text[: self.start], text[self.start :]
        excerpt = "".join(
            [
                before if len(before) <= _EXCERPT else "…" + before[-_EXCERPT:],
                "▸",
                after if len(after) <= _EXCERPT else after[:_EXCERPT] + "…",
            ]
        )
        super().__init__(msg("dice-error-at", reason=reason, place=self.start + 1, excerpt=excerpt))

    def __reduce__(self) -> tuple[type["BadExpression"], tuple[Words, str, Place]]:
        return type(self), (self.reason, self.text, (self.start, self.end))


class NotAnExpression(BadExpression):
    """The grammar does not take the text, though a game's dice bot may."""


def plain(text: str) -> str:
    """The text in lower case and, as far as the notation goes, in ASCII."""
    return text.translate(_PLAIN)


def split_label(text: str) -> tuple[str, str]:
    """The expression, and the label that follows its `#`."""
    if len(text) > LENGTH_LIMIT:
        raise BadInput(msg("dice-error-too-long", length=len(text), limit=LENGTH_LIMIT))
    end = len(plain(text).partition("#")[0])
    return text[:end].rstrip(), text[end + 1 :].strip()
