"""Errors: everything that Stolik refuses, each with a message that any reader can be given."""

from stolik.i18n import Message, Words, joined, msg, say


class StolikError(Exception):
    """The base of every error that Stolik raises on purpose."""

    def __init__(self, message: Words) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return say(self.message)


class BadInput(StolikError):
    """The input is malformed, or past a limit.

    If one field is to blame, `field` is its path, and `fault` says what is wrong without naming it.
    """

    field = ""
    fault: Words = ""


class NeedsDice(BadInput):
    """Typed faces ran out. Sending the same command with one more face gets further."""

    def __init__(self, sides: int, given: int) -> None:
        super().__init__(msg("error-too-few-faces", given=given, sides=str(sides)))
        self.sides = sides
        self.purpose: Words = ""


class NotFound(StolikError):
    """There is no such thing, or none that this seat may know of."""


class Forbidden(StolikError):
    """This seat may not do that."""


class Refusal(StolikError):
    """The command is well formed, but cannot be done now. `rule` is the slug of the rule in its way."""

    def __init__(self, message: Words, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule

    def name_rule(self, title: Message) -> None:
        self.message = msg("error-by-rule", reason=self.message, title=title)


class Stale(Refusal):
    """The question has been answered already, or its roll is closed."""


class RollsOpen(Refusal):
    """The command would cancel open rolls without the GM's consent. `rolls` has their titles, by id."""

    def __init__(self, rolls: dict[str, Words]) -> None:
        super().__init__(msg("error-rolls-open", rolls=joined(rolls.values(), "; ")))
        self.rolls = rolls
