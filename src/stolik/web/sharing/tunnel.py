"""Keep a tunnel open for as long as the host wants one, and say how it stands."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple

from stolik.core import Words, msg
from stolik.web.sharing.entrance import Protocols, entrance
from stolik.web.sharing.program import Output, running
from stolik.web.sharing.providers import Provider

START_SECONDS = 30
"""A program that has given no address by then is started again."""

RECONNECT_SECONDS = 120
"""So is one that has been reconnecting for so long: cloudflared never gives up an expired tunnel."""

_LONGEST_PAUSE_SECONDS = 60
_STEADY_SECONDS = 60
_NEW_ADDRESS_SECONDS = 300
_FIRST_LINK_SECONDS = 4

State = Literal["off", "starting", "open", "reconnecting", "approval", "missing", "silent", "down"]


class Status(NamedTuple):
    """How the tunnel stands.

    address: the public one, while it is worth giving out.
    link: where the host gets the program, or allows the tunnel.
    said: the program's last words, when it has failed.
    moved: whether the address has lately changed under the players.
    """

    state: State = "off"
    program: str = ""
    address: str | None = None
    link: str = ""
    said: tuple[str, ...] = ()
    moved: bool = False

    @property
    def words(self) -> Words:
        return msg(f"sharing-state.{self.state}", program=self.program, address=self.address or "")


class Tunnel:
    """A server's one tunnel. It lives on the event loop. With `serves_host`, it reaches the host's routes."""

    def __init__(self) -> None:
        self.status = Status()
        self.serves_host = False
        self.listeners: list[Callable[[], None]] = []
        self.protocols: Protocols | None = None
        self._task: asyncio.Task[None] | None = None
        self._changing = asyncio.Lock()
        self._started = 0.0
        self._last_address: str | None = None
        self._news_of_move: asyncio.TimerHandle | None = None

    async def start(self, provider: Provider, serves_host: bool) -> None:
        async with self._changing:
            await self._end()
            self.serves_host, self._started = serves_host, time.monotonic()
            self._tell(Status("starting", provider.program, provider.given_address))
            self._task = asyncio.create_task(self._keep_open(provider))

    async def stop(self) -> None:
        async with self._changing:
            await self._end()
            self.serves_host, self._last_address = False, None
            self._tell(Status())

    async def wait_for_address(self) -> None:
        """A link that is handed out once is worth a moment's wait, just after the start."""
        deadline = self._started + _FIRST_LINK_SECONDS
        while self.status.state == "starting" and not self.status.address and time.monotonic() < deadline:
            await asyncio.sleep(0.05)

    async def _end(self) -> None:
        if task := self._task:
            self._task = None
            task.cancel()
            await asyncio.wait([task])

    async def _keep_open(self, provider: Provider) -> None:
        assert self.protocols
        async with entrance(self.protocols) as port:
            pause = 1
            while True:
                began = time.monotonic()
                if program := provider.find():
                    await self._run(provider, program, port)
                    pause = 1 if time.monotonic() - began > _STEADY_SECONDS else pause
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
                else:
                    self._tell(Status("missing", provider.program, link=provider.download))
                    await asyncio.sleep(1)

    async def _run(self, provider: Provider, program: str, port: int) -> None:
        """Until it ends or is given up. The last failure stays on show while it starts again."""
        if self.status.state == "missing":
            self._tell(Status("starting", provider.program, provider.given_address))
        said: deque[str] = deque(maxlen=4)
        try:
            async with running([program, *provider.arguments(port)]) as output:
                try:
                    await self._follow(provider, output, said)
                    state: State = "down"
                except TimeoutError:
                    state = "down" if self.status.state == "reconnecting" else "silent"
                self._tell(Status(state, provider.program, provider.given_address, said=tuple(said)))
        except OSError as error:
            self._tell(Status("down", provider.program, provider.given_address, said=(str(error),)))

    async def _follow(self, provider: Provider, output: Output, said: deque[str]) -> None:
        address = None
        async with asyncio.timeout(START_SECONDS) as patience:
            while (line := await output.line()) is not None:
                news = provider.read(line)
                if news is None:
                    said.extend([line] if line and not provider.is_noise(line) else [])
                elif news.state == "approval":
                    patience.reschedule(None)
                    # It may end without waiting, and then the link is among its last words.
                    said.append(line)
                    self._tell(Status("approval", provider.program, link=news.link))
                elif address := news.link or address:
                    if news.state == "open":
                        patience.reschedule(None)
                        said.clear()
                    elif patience.when() is None:
                        patience.reschedule(asyncio.get_running_loop().time() + RECONNECT_SECONDS)
                    moved = self._moved(address)
                    self._tell(Status(news.state, provider.program, address, said=tuple(said), moved=moved))

    def _moved(self, address: str) -> bool:
        before, self._last_address = self._last_address, address
        if before in (None, address):
            return self.status.moved
        if self._news_of_move:
            self._news_of_move.cancel()
        self._news_of_move = asyncio.get_running_loop().call_later(
            _NEW_ADDRESS_SECONDS, lambda: self._tell(self.status._replace(moved=False))
        )
        return True

    def _tell(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            for listener in self.listeners:
                listener()
