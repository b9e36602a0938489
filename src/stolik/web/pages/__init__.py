"""The pages: Jinja on the server, patched in by one script."""

from stolik.web.pages import assets, doors, explorer, host, popups, reference, seats

routes = [
    route for module in (assets, doors, explorer, host, popups, reference, seats) for route in module.routes
]
