"""The odds and price of a button whose command is put together in the browser."""

from typing import Any

import msgspec

from stolik.core import BadInput, Command, Game, Seat, State, StolikError, remembered
from stolik.core.formats.codec import to_request
from stolik.i18n import Language
from stolik.table.snapshot import all_request_kinds, preview_of
from stolik.web.pages.render.templating import environment

_LONGEST_KEPT = 2000


def button_terms(state: State, game: Game, seat: Seat, language: Language, sent: Any) -> dict[str, str]:
    """Its HTML, or why it would be refused. A page asks after every change, which touches few buttons."""
    encoded = msgspec.json.encode(sent)
    return (_kept_terms if len(encoded) <= _LONGEST_KEPT else _terms)(state, game, seat, language, encoded)


def _terms(state: State, game: Game, seat: Seat, language: Language, encoded: bytes) -> dict[str, str]:
    try:
        command = to_request(msgspec.json.decode(encoded), all_request_kinds(game))
    except StolikError:
        return {}  # A form that is not filled in yet is no command, and needs no scolding.
    if not isinstance(command, Command):
        return {}
    kit: Any = environment(game, language).globals["k"]
    try:
        preview = preview_of(game, state, seat, command)
        return {
            "odds": str(kit.odds(preview.odds) if preview.odds else ""),
            "price": str(kit.price(preview.price)),
        }
    except StolikError as refusal:
        fault = refusal.fault if isinstance(refusal, BadInput) else ""
        return {"odds": str(kit.refusal(fault or refusal.message))}


_kept_terms = remembered(_terms)
