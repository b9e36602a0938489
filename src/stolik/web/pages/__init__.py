"""The pages: Jinja on the server, patched in by one script."""

from stolik.web.pages.routes import (
    abilities,
    assets,
    finding,
    host,
    library,
    live,
    login,
    notebook,
    odds,
    picture_files,
    popups,
    previews,
    returning,
    rules,
    seats,
    sharing,
)

ROUTES = [
    route
    for module in (
        abilities,
        assets,
        finding,
        host,
        library,
        live,
        login,
        notebook,
        odds,
        picture_files,
        popups,
        previews,
        returning,
        rules,
        seats,
        sharing,
    )
    for route in module.routes
]
