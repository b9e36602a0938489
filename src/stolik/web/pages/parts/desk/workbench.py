"""What the middle column holds under the open roll: one piece, group, scene, library or simulation."""

from stolik.core import LIBRARY, Part, Piece, Scene
from stolik.web.pages.parts.desk.library import library
from stolik.web.pages.parts.desk.picked import picked_group, picked_piece
from stolik.web.pages.parts.desk.preparation import scene_bench
from stolik.web.pages.parts.desk.simulator import simulator
from stolik.web.pages.render.context import PageContext


def workbench(page: PageContext) -> Part | None:
    """Whatever the page's query names may have been removed since."""
    state, query = page.seated.state, page.query
    for picked, piece_id in ((picked_piece, query.me), (picked_group, query.group)):
        if (piece := state.maybe(Piece, piece_id)) and not piece.gone:
            return picked(page, piece)
    scene = state.maybe(Scene, query.sim or query.scene)
    if scene and not scene.gone:
        return simulator(page, scene) if query.sim else scene_bench(page, scene)
    return library(page) if query.scene == LIBRARY else None
