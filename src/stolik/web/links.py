"""Links that carry a secret. It stands in the fragment, which reaches no server log and no Referer."""

from urllib.parse import quote


def host_url(origin: str, host_key: str) -> str:
    return f"{origin}/host#{quote(host_key, safe='')}"


def seat_url(origin: str, table: str, token: str) -> str:
    """For the GM, a player or the shared screen alike: the token says which."""
    return f"{origin}/t/{table}#{token}"


def join_url(origin: str, table: str, invite: str) -> str:
    return f"{origin}/join/{table}#{invite}"
