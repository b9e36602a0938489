"""Tokens: the secrets that open a seat. A seat's token is stored only as a digest."""

import hashlib
import hmac
import secrets

from stolik.core.errors import StolikError


class Unauthorized(StolikError):
    """The token opens nothing here."""


class NotLetIn(Unauthorized):
    """The token waits for the GM to let it into a seat."""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str | bytes) -> str:
    return hashlib.sha256(secret.encode(errors="replace") if isinstance(secret, str) else secret).hexdigest()


def same(given: str, secret: str) -> bool:
    """Compared in constant time. An empty secret matches nothing."""
    return bool(secret) and hmac.compare_digest(
        given.encode(errors="replace"), secret.encode(errors="replace")
    )
