"""A bot that takes a seat through the HTTP API, and plays at random whenever the table changes.

python examples/bot.py JOIN_URL [MOVES [NAME]]
"""

import json
import random
import sys
import uuid
from http.client import HTTPResponse
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen


def call(url: str, body: Any = None, token: str = "") -> HTTPResponse:
    headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": str(uuid.uuid4())}
    data = None if body is None else json.dumps(body).encode()
    response: HTTPResponse = urlopen(Request(url, data, headers), timeout=60)
    return response


def choose(view: dict[str, Any]) -> Any:
    """An answer if one is asked for, or else any of the offers that roll dice."""
    answers = [option for prompt in view["prompts"] for option in prompt["options"] if not option["chip_in"]]
    choices = answers or [offer for offer in view["offers"] if offer["odds"]]
    return random.choice(choices)["command"] if choices else None


def main(join_url: str, moves: str = "10", name: str = "Bot") -> None:
    link = urlsplit(join_url)
    table = f"{link.scheme}://{link.netloc}/api/v1/tables/{link.path.rpartition('/')[2]}"
    token = json.load(call(f"{table}/seats", {"invite": link.fragment, "name": name}))["token"]
    with call(f"{table}/events", token=token) as events:
        for _ in range(int(moves)):
            while not (command := choose(json.load(call(f"{table}/view", token=token)))):
                next(line for line in events if line.startswith(b"id:"))
            try:
                call(f"{table}/commands", command, token)
                print(json.dumps(command))
            except HTTPError as refusal:  # Somebody else moved first.
                print(json.load(refusal)["detail"], file=sys.stderr)


if __name__ == "__main__":
    if not (2 <= len(sys.argv) <= 4 and sys.argv[1].startswith("http")):
        sys.exit(__doc__)
    main(*sys.argv[1:])
