"""The host's page opens the tunnel, watches it and closes it."""

from typing import Any

from litestar import Response

from stolik.core import Data, Prose
from stolik.web.addresses import checked_origin
from stolik.web.pages.routes.routing import page_route, render
from stolik.web.sharing.providers import Ssh, provider_named
from stolik.web.site import Request, read_json, site_of


class Wanted(Data):
    """`server` and `address` are for SSH."""

    provider: Prose
    server: Prose = ""
    address: Prose = ""
    host_too: bool = False


@page_route("/host/sharing", "GET", "host")
async def sharing_state(request: Request) -> Response[Any]:
    return render(request, "sharing/state.html", tunnel=site_of(request).tunnel)


@page_route("/host/sharing", "POST", "host")
async def start_sharing(request: Request) -> Response[Any]:
    wanted = await read_json(request, Wanted)
    name = f"ssh:{wanted.server.strip()}" if wanted.provider == Ssh.name else wanted.provider
    address = (
        checked_origin(wanted.address.strip(), "error-share-address") if wanted.address.strip() else None
    )
    await site_of(request).tunnel.start(provider_named(name, address), wanted.host_too)
    return Response({})


@page_route("/host/sharing", "DELETE", "host")
async def stop_sharing(request: Request) -> Response[Any]:
    await site_of(request).tunnel.stop()
    return Response({})


routes = [sharing_state, start_sharing, stop_sharing]
