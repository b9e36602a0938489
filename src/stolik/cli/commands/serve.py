"""`stolik serve`: host tables."""

from typing import Annotated

import typer

from stolik.cli.data import Database, DataFolder, check_one_place

DEFAULT_PORT = 8420


def run(
    ctx: typer.Context,
    host: Annotated[str | None, typer.Option(metavar="H", help="cli-option-host")] = None,
    port: Annotated[int, typer.Option(metavar="P", min=0, max=65535, help="cli-option-port")] = DEFAULT_PORT,
    data: DataFolder = None,
    database: Database = None,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="cli-option-public-url")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="cli-option-no-browser")] = False,
    or_open: Annotated[bool, typer.Option("--or-open", help="cli-option-or-open")] = False,
    share: Annotated[str | None, typer.Option(metavar="PROVIDER", help="cli-option-share")] = None,
    share_host: Annotated[bool, typer.Option("--share-host", help="cli-option-share-host")] = False,
) -> None:
    check_one_place(data, database)
    from stolik.web.server import serve

    serve(
        host, port, data, database, public_url, not no_browser, ctx.obj.language, or_open, share, share_host
    )
