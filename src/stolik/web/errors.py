"""Errors as RFC 9457 problem documents."""

import logging
import time
from functools import lru_cache
from http import HTTPStatus
from typing import Any

import msgspec
from litestar import Response
from litestar.exceptions import HTTPException

from stolik.core import BadInput, Data, Forbidden, NotFound, Refusal, StolikError, msg
from stolik.core.errors import NeedsDice, RollsOpen
from stolik.core.model.values import kebab
from stolik.core.notebook.writing import PageChanged
from stolik.i18n import say
from stolik.storage.blobs import OverQuota
from stolik.storage.store import StorageError
from stolik.table.notebook import PageView
from stolik.table.tokens import Unauthorized
from stolik.web.limits import TooLarge, TooOften
from stolik.web.site import Request, language_of

logger = logging.getLogger("stolik")

MEDIA_TYPE = "application/problem+json"

_STATUSES: tuple[tuple[type[StolikError], int], ...] = (
    (Unauthorized, 401),
    (Forbidden, 403),
    (NotFound, 404),
    (Refusal, 409),
    (TooLarge, 413),
    (OverQuota, 413),
    (BadInput, 422),
    (TooOften, 429),
    (StorageError, 503),
)


class Problem(Data, omit_defaults=True):
    """An error as the API reports it. `detail` is for people, in the reader's language.

    code: for programs, such as `refusal`, `stale`, `name-taken`, `not-let-in` or `needs-dice`.
    rule: the slug of the rule in the way.
    field: for `bad-input`, the path of the field to blame, such as `lines[0].words`, if one is.
    fault: with `field`, what is wrong, for a client to put after its own label.
    sides: for `needs-dice`, the die to roll next.
    purpose: for `needs-dice`, what that die is for, if the game says.
    rolls: for `rolls-open`, the title of each roll that would be cancelled, by its id.
    theirs, yours: for `page-changed`, the page as it now is, and the command that was refused.
    """

    type: str
    title: str
    status: int
    detail: str
    code: str
    rule: str = ""
    field: str = ""
    fault: str = ""
    sides: int = 0
    purpose: str = ""
    rolls: dict[str, str] = {}
    theirs: PageView | None = None
    yours: dict[str, Any] | None = None


@lru_cache(maxsize=32)
def _warn_once(trouble: str, period: int) -> None:
    """While a disk is full every request fails alike, and the host need read it only now and then."""
    logger.warning("%s", trouble)


def problem_response(request: Request, error: Exception) -> Response[bytes]:
    headers: dict[str, str] = {}
    if isinstance(error, StolikError):
        status = next((status for kind, status in _STATUSES if isinstance(error, kind)), 422)
        words, code = error.message, kebab(type(error).__name__)
    elif isinstance(error, HTTPException) and error.status_code < 500:
        status, code = error.status_code, "bad-request"
        words = msg("error-no-such-route") if status in (404, 405) else msg("fault-other", value=error.detail)
        headers |= error.headers or {}
    else:
        # The path names a table at most. Tokens travel in headers and bodies, which are never logged.
        logger.error("%s %r failed", request.method, request.scope["path"], exc_info=error)
        status, words, code = 500, msg("error-internal"), "internal"
    if isinstance(error, StorageError):
        _warn_once(str(error), int(time.monotonic() // 600))
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        headers["Retry-After"] = str(error.seconds if isinstance(error, TooOften) else 2)
    language = language_of(request)
    rolls = error.rolls if isinstance(error, RollsOpen) else {}
    theirs, yours = error.versions if isinstance(error, PageChanged) else (None, None)
    problem = Problem(
        type="about:blank",
        title=HTTPStatus(status).phrase,
        status=status,
        detail=say(words, language).encode(errors="replace").decode(),
        code=code,
        rule=error.rule if isinstance(error, Refusal) else "",
        field=error.field if isinstance(error, BadInput) else "",
        fault=say(error.fault, language) if isinstance(error, BadInput) else "",
        sides=error.sides if isinstance(error, NeedsDice) else 0,
        purpose=say(error.purpose, language) if isinstance(error, NeedsDice) else "",
        rolls={roll: say(title, language) for roll, title in rolls.items()},
        theirs=theirs,
        yours=yours,
    )
    return Response(msgspec.json.encode(problem), status_code=status, media_type=MEDIA_TYPE, headers=headers)
