"""Each provider's program: how it is started, and what its output means."""

import os
import re
import shutil
import sys
from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar, Literal, NamedTuple
from urllib.parse import urlsplit

from stolik.core import BadInput, msg

PROXIED_PORT = 8420
"""Where a proxy on one's own server finds the tunnel's far end."""

_HOST = r"[A-Za-z0-9](?:[A-Za-z0-9.-]{0,251}[A-Za-z0-9])?"
_SSH_TARGET = re.compile(
    rf"ssh:(?:(?P<user>\w[\w.+-]{{0,127}})@)?(?P<host>{_HOST}|\[[0-9A-Fa-f:.]+\])(?::(?P<port>[0-9]{{1,5}}))?",
    re.ASCII,
)


class News(NamedTuple):
    """What a line of output tells. `link` is the public address or, for `approval`, where to give it."""

    state: Literal["open", "reconnecting", "approval"]
    link: str = ""


class Provider(ABC):
    """`places` are where an installer puts the program without adding it to a running process's PATH."""

    name: ClassVar[str]
    program: ClassVar[str]
    download: ClassVar[str]
    places: ClassVar[dict[str, tuple[str, ...]]] = {}

    given_address: str | None = None

    def find(self) -> str | None:
        places = (Path(os.path.expandvars(each)) for each in self.places.get(sys.platform, ()))
        return shutil.which(self.program) or next((str(each) for each in places if each.is_file()), None)

    @abstractmethod
    def arguments(self, port: int) -> list[str]: ...

    @abstractmethod
    def read(self, line: str) -> News | None: ...

    def is_noise(self, line: str) -> bool:
        """Whether the line is no help in telling why the tunnel failed."""
        return False


class Cloudflare(Provider):
    name = "cloudflare"
    program = "cloudflared"
    download = "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/"
    places: ClassVar = {"win32": (r"%ProgramFiles(x86)%\cloudflared\cloudflared.exe",)}

    def __init__(self) -> None:
        self._connections: set[str] = set()

    def arguments(self, port: int) -> list[str]:
        # The rules in a user's own config.yml would take the place of --url.
        # An update would restart it under another process id, and with another address.
        return ["tunnel", "--config", os.devnull, "--no-autoupdate", "--url", f"http://127.0.0.1:{port}"]

    def read(self, line: str) -> News | None:
        # Its errors name the service's own API, and the addresses that strangers asked for.
        if address := re.search(
            r"(?<![^\s|])https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![^\s|])", line
        ):
            if " ERR " not in line:
                self._connections.clear()
                return News("open", address[0])
        elif connection := re.search(r"INF (Registered tunnel|Retrying) connection.* connIndex=(\d)", line):
            change = self._connections.discard if connection[1] == "Retrying" else self._connections.add
            change(connection[2])
            return News("open" if self._connections else "reconnecting")
        return None

    def is_noise(self, line: str) -> bool:
        return " INF " in line or f"Configuration file {os.devnull} was empty" in line


class Tailscale(Provider):
    name = "tailscale"
    program = "tailscale"
    download = "https://tailscale.com/download"
    places: ClassVar = {
        "win32": (r"%ProgramFiles%\Tailscale\tailscale.exe",),
        "darwin": ("/Applications/Tailscale.app/Contents/MacOS/Tailscale",),
    }

    def arguments(self, port: int) -> list[str]:
        # Without --bg, Tailscale's service drops the funnel when this program ends, even if it is killed.
        return ["funnel", str(port)]

    def read(self, line: str) -> News | None:
        if address := re.match(rf"https://{_HOST}\.ts\.net(:[0-9]{{1,5}})?(?=/?(\s|$))", line):
            return News("open", address[0])
        if approval := re.search(r"https://login\.tailscale\.com/[\w/?=&-]+", line, re.ASCII):
            return News("approval", approval[0])
        return None


class Ssh(Provider):
    """A service that prints an address or, given the address, one's own server."""

    name = "ssh"
    program = "ssh"
    download = "https://www.openssh.com/portable.html"

    def __init__(self, login: str, port: int | None, given_address: str | None) -> None:
        self._login = login
        self._port = port
        self.given_address = given_address

    def arguments(self, port: int) -> list[str]:
        options = (
            "BatchMode=yes",
            "StrictHostKeyChecking=accept-new",
            "ExitOnForwardFailure=yes",
            "ServerAliveInterval=10",
            "ConnectTimeout=15",
            # The user's own settings could hand the tunnel to a process that outlives this one.
            "ControlPath=none",
        )
        return [
            *(part for option in options for part in ("-o", option)),
            *(("-p", str(self._port)) if self._port else ()),
            # A service prints its address in a session. One's own server needs none, and only -v tells of it.
            *(("-N", "-v") if self.given_address else ("-T",)),
            *("-R", f"{self._far_port()}:127.0.0.1:{port}"),
            self._login,
        ]

    def _far_port(self) -> int:
        """An https address is a proxy's, since the tunnel carries plain HTTP."""
        address = urlsplit(self.given_address or "http://service")
        return PROXIED_PORT if address.scheme == "https" else address.port or 80

    def read(self, line: str) -> News | None:
        if self.given_address:
            return News("open", self.given_address) if "remote forward success" in line else None
        # A greeting has links too. The address is said to be one, or else stands alone, with no path.
        address = rf"https://(?!(?:www|admin|docs|console|dashboard)\.){_HOST}(?::[0-9]{{1,5}})?"
        if re.search("tunneled|forwarding|^HTTPS: ", line, re.IGNORECASE):
            found = re.search(rf"{address}(?=/?(\s|$))", line)
        else:
            found = re.fullmatch(address, line)
        is_services_own = found and urlsplit(found[0]).hostname == self._login.rpartition("@")[2].lower()
        return News("open", found[0]) if found and not is_services_own else None

    def is_noise(self, line: str) -> bool:
        return line.startswith(("debug", "OpenSSH_", "Authenticated ", "Transferred:", "Bytes per second"))


def provider_named(wanted: str, given_address: str | None = None) -> Provider:
    """`wanted` is what `--share` takes. Only SSH has a use for an address."""
    if wanted == Cloudflare.name:
        return Cloudflare()
    if wanted == Tailscale.name:
        return Tailscale()
    target = _SSH_TARGET.fullmatch(wanted)
    if not target or not 0 < int(target["port"] or 22) < 65536:
        raise BadInput(msg("error-share-provider", value=wanted[:200]))
    login = "@".join(filter(None, (target["user"], target["host"].strip("[]"))))
    return Ssh(login, int(target["port"]) if target["port"] else None, given_address)
