"""Start the server, and say where it is."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

import uvicorn

from stolik.core import BadInput, Words, msg
from stolik.i18n import say
from stolik.storage import open_store
from stolik.storage.opening import data_folder
from stolik.table.service import Tables
from stolik.web import links
from stolik.web.accepting import accept_forever
from stolik.web.addresses import checked_origin
from stolik.web.app import create_app
from stolik.web.sharing.providers import Provider, provider_named
from stolik.web.sharing.tunnel import Status
from stolik.web.single import Launch, launch_in
from stolik.web.site import Site

_SAFE_KEY_LENGTH = 16
# Hyper-V reserves ports by the hundred.
_SPARE_PORTS = 300
# Longer than Caddy's 2 minutes: a proxy answers 502 if we close a connection as it sends a command there.
_KEEP_ALIVE_SECONDS = 150


def serve(
    host: str | None,
    port: int,
    data: Path | None,
    database: str | None,
    public_url: str | None,
    open_browser: bool,
    language: str,
    or_open: bool = False,
    share: str | None = None,
    share_host: bool = False,
) -> None:
    """Run until SIGINT, SIGTERM or SIGHUP, or the host's button. With no `host`, listen on every interface.

    or_open: leave the work to a server that was started this way on the same data, and pass over taken ports.
    """
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    public_url = checked_origin(public_url) if public_url is not None else None
    provider = provider_named(share, public_url) if share is not None else None
    if share_host and not provider:
        raise BadInput(msg("error-share-host-alone"))
    if provider and provider.given_address:
        public_url = None  # It is the tunnel's, and the host's link must not go that way.
    host = host or "0.0.0.0"
    _allow_many_connections()
    with ExitStack() as handlers, ExitStack() as held:
        launch = held.enter_context(launch_in(data_folder(data))) if or_open else None
        if launch and launch.running:
            print(say(msg("serve-already", link=launch.running), language))
            if provider:
                print(say(msg("serve-sharing-elsewhere"), language))
            if open_browser:
                _open_in_browser(launch.running)
            return
        listener = held.enter_context(_listen(host, port, _SPARE_PORTS if or_open else 0))
        store = held.enter_context(closing(open_store(data, database)))
        given_key = os.environ.get("STOLIK_HOST_KEY", "").strip()
        if 0 < len(given_key) < _SAFE_KEY_LENGTH:
            print(say(msg("serve-short-key", least=_SAFE_KEY_LENGTH), language), file=sys.stderr)
        site = Site(
            Tables(store), given_key or store.host_key(), (host, listener.getsockname()[1]), public_url
        )
        site.data_folder = data_folder(data) if database is None else None
        server = _Server(site, language, open_browser, launch, provider, share_host)
        _stop_on_signals(server, handlers)
        server.run([listener])


def _stop_on_signals(server: uvicorn.Server, handlers: ExitStack) -> None:
    """Uvicorn raises its signal again as it ends, which would kill us before the store is closed."""
    if threading.current_thread() is threading.main_thread():
        for number in signal.Signals:
            stops = number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
            # Under nohup, a closed terminal must not stop the server.
            if stops and (number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
                handlers.callback(signal.signal, number, signal.signal(number, server.handle_exit))


class _Server(uvicorn.Server):
    def __init__(
        self,
        site: Site,
        language: str,
        open_browser: bool,
        launch: Launch | None,
        provider: Provider | None,
        share_host: bool,
    ) -> None:
        super().__init__(
            uvicorn.Config(
                create_app(site),
                interface="asgi3",
                lifespan="on",
                ws="none",
                log_config=None,
                access_log=False,
                server_header=False,
                timeout_keep_alive=_KEEP_ALIVE_SECONDS,
                timeout_graceful_shutdown=3,
            )
        )
        self._site = site
        self._language = language
        self._open_browser = open_browser
        self._launch = launch
        self._provider = provider
        self._share_host = share_host
        self._told = Status()
        self._accepting: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        own = sockets if sockets and sys.platform == "win32" else []
        await super().startup([] if own else sockets)
        self._accepting = [asyncio.create_task(accept_forever(each, self._protocol)) for each in own]
        gc.freeze()  # All that is imported stays, and the collector need not walk through it.
        gc.set_threshold(10_000, 10, 100)  # Tables hold no cycles, so a walk through them all can be rare.
        site = self._site
        origin = site.public_url or site.local_origin
        link = links.host_url(origin, site.host_key)
        if self._launch:
            self._launch.announce(link)
        self._say(msg("serve-host-link", link=link))
        phones = [origin] if site.public_url else site.network_origins()
        if phones or not self._provider:
            self._say(msg("serve-phones", address=phones[0]) if phones else msg("serve-no-network"))
        site.tunnel.protocols = partial(self._protocol, tunnelled=True)
        site.tunnel.listeners.append(self._tell_of_tunnel)
        if self._provider:
            self._say(msg("serve-sharing"))
            self._say(msg("sharing-host.shared" if self._share_host else "sharing-host.kept"))
            await site.tunnel.start(self._provider, self._share_host)
        if self._open_browser:
            threading.Thread(target=_open_in_browser, args=(link,), daemon=True).start()

    def _protocol(self, tunnelled: bool = False) -> asyncio.Protocol:
        make: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        state = self.lifespan.state | {"tunnelled": tunnelled}
        return make(config=self.config, server_state=self.server_state, app_state=state)

    def _tell_of_tunnel(self) -> None:
        """Each try's last words differ by their times alone, so only a change of state is told."""
        status, before = self._site.tunnel.status, self._told
        self._told = status
        if status.state != "off" and (status.state, status.address) != (before.state, before.address):
            self._say(status.words)
            for line in filter(None, (status.link, *status.said)):
                print(f"  {line}", flush=True)

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self._site.told_to_stop

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self._launch:
            self._launch.withdraw()
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        self._site.subscriptions.close()
        try:
            await super().shutdown(sockets)
        finally:
            await self._site.tunnel.stop()

    def _say(self, words: Words) -> None:
        print(say(words, self._language), flush=True)


def _open_in_browser(link: str) -> None:
    with suppress(webbrowser.Error):
        webbrowser.open(link)


def _listen(host: str, port: int, spare: int) -> socket.socket:
    """On that port or, if it cannot be had, on one of so many after it."""
    for each in range(port, min(port + spare, 65535)):
        with suppress(BadInput):
            return _listen_on(host, each)
    return _listen_on(host, port)


def _listen_on(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput(msg("error-port-in-use", port=str(port), other=str(port % 65535 + 1))) from None
        raise BadInput(msg("error-cannot-listen", host=host, port=str(port), detail=str(error))) from None
    # asyncio turns Nagle's algorithm off only on a socket that names TCP as its protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def _allow_many_connections() -> None:
    """Each stream is an open file, and the usual soft limit is 1,024, or 256 on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240):
            with suppress(ValueError, OSError):
                allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
    return None
