"""A stand-in for a provider's program, which prints what that program's documentation shows.

Each run takes the next word of `plan` in its folder, and adds its process id and arguments to `runs`.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path

STAMP = "2026-01-01T20:00:00Z"
CONNECTION = f"{STAMP} INF Registered tunnel connection connIndex=0 event=0 ip=192.0.2.1 protocol=quic"
FORGOTTEN = [
    f'{STAMP} ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0',
    f"{STAMP} INF Retrying connection in up to 2s connIndex=0 event=0 ip=192.0.2.1",
]

GREETINGS = {
    "cloudflared": [
        f"{STAMP} ERR Configuration file {os.devnull} was empty",
        f"{STAMP} INF Terms of Use (https://www.cloudflare.com/website-terms/)",
        f"{STAMP} INF Requesting new quick Tunnel on trycloudflare.com...",
    ],
    "tailscale": [],
    "ssh": ["To manage domains, go to", "https://admin.tunnels.test", "https://tunnels.test/docs/"],
}
SUCCESSES = {
    "cloudflared": [f"{STAMP} INF |  https://run-{{run}}.trycloudflare.com    |", CONNECTION],
    "tailscale": [
        "Available on the internet:",
        "",
        "https://laptop.tail0000.ts.net/",
        "|-- proxy http://127.0.0.1:1",
    ],
    "ssh": ["\x1b[32mit is tunneled with tls termination, https://run-{run}.tunnels.test\x1b[0m\r"],
}
FAILURES = {
    "cloudflared": 'failed to request a tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
    "tailscale": "Logged out.",
    "ssh": "\x1b]0;a title\x07Permission denied <b>(publickey)</b>.",
}


def main(folder, program, arguments):
    runs = folder / "runs"
    run = len(runs.read_text().splitlines()) if runs.exists() else 0
    plan = (folder / "plan").read_text().split()
    step = plan[min(run, len(plan) - 1)]
    clings = step in ("cling", "forget")
    signal.signal(signal.SIGINT, lambda *_: (folder / "interrupted").touch() if clings else sys.exit(0))
    with runs.open("a") as log:
        print(json.dumps([os.getpid(), arguments]), file=log)

    def say(*lines):
        for line in lines:
            print(line.format(run=run), file=sys.stderr if program == "cloudflared" else None, flush=True)

    say(*GREETINGS[program])
    if step == "fail":
        sys.exit(FAILURES[program])
    if step in ("ask", "refer"):
        say("Funnel is not enabled on your tailnet.", "", "    https://login.tailscale.com/f/funnel?node=n0")
    elif step != "hang":
        say(*SUCCESSES[program])
    if step == "mute":
        os.closerange(1, 3)
    for _ in range(1200 if step == "forget" else 0):
        say(*FORGOTTEN)
        time.sleep(0.1)
    if step != "refer":
        time.sleep(120)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], sys.argv[3:])
