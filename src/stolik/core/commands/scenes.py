"""Commands that every game has for preparing scenes and moving between them."""

from msgspec import UNSET, UnsetType

from stolik.core.actions.cancelling import end_period
from stolik.core.actions.turn import Turn
from stolik.core.commands.base import GmCommand
from stolik.core.commands.editing import set_given
from stolik.core.errors import Refusal
from stolik.core.formats.packs import add_pack, built_in_pack
from stolik.core.model.acts import CoreAct
from stolik.core.model.pictures import CoreShown
from stolik.core.model.records import STAGE, Piece, Scene, Stage
from stolik.core.model.reports import Report
from stolik.core.model.seats import Seat
from stolik.core.model.state import State
from stolik.core.model.values import Id, Key, Label, Name, Prose
from stolik.i18n import msg


class PrepareScene(GmCommand):
    """Write a scene for later, whose id is that of the action."""

    title: Name
    text: Prose = ""
    notes: Prose = ""
    act: Id | UnsetType | None = UNSET

    def run(self, turn: Turn) -> None:
        scene = turn.put(turn.game.scene(id=turn.id, title=self.title, text=self.text, notes=self.notes))
        if isinstance(self.act, str):
            act = turn.state.find(CoreAct, self.act, turn.seat)
            turn.set(act, CoreAct.scenes, (*act.scenes, scene.id))
        turn.note(msg("piece-prepared", name=self.title), to=())


class EditScene(GmCommand):
    """Change a scene's texts. What is left out stays as it is."""

    scene: Id
    title: Name | None = None
    text: Prose | None = None
    notes: Prose | None = None

    def run(self, turn: Turn) -> None:
        scene = turn.state.find(Scene, self.scene, turn.seat)
        scene = set_given(turn, scene, self, "title", "text", "notes")
        turn.note(msg("notes-written", name=scene.label), to=())


def _refuse_if_open(state: State, seat: Seat, scene_id: str) -> None:
    if state.find(Scene, scene_id, seat).id == state.scene.id:
        raise Refusal(msg("error-scene-open"))


class DiscardScene(GmCommand):
    """Throw away a scene that is not open, with its pieces."""

    scene: Id

    def check(self, state: State, seat: Seat) -> None:
        _refuse_if_open(state, seat, self.scene)

    def run(self, turn: Turn) -> None:
        scene = turn.set(turn.state.get(Scene, self.scene), Scene.gone, True)
        for piece in turn.state.all(Piece):
            if piece.scene == scene.id:
                turn.set(piece, Piece.gone, True)
        turn.note(msg("piece-removed", name=scene.label), to=())


class NextScene(GmCommand):
    """End the scene, cancelling its open rolls, and open a prepared one or a new one."""

    scene: Id | None = None
    title: Label = ""

    def check(self, state: State, seat: Seat) -> None:
        if self.scene is not None:
            _refuse_if_open(state, seat, self.scene)

    def run(self, turn: Turn) -> None:
        state = turn.state
        end_period(turn, "scene")
        turn.drop_all(state.all(CoreShown))
        ended = turn.set(state.scene, Scene.played, True)
        scene = state.maybe(Scene, self.scene) or turn.put(turn.game.scene(title=self.title.strip() or None))
        turn.set(state.get(Stage, STAGE), Stage.scene, scene.id)
        # The GM may yet rename the scene that has ended, so the summary of the evening needs its title told.
        left = (msg("scene-left", title=ended.title),) if ended.title else ()
        lines = (scene.text,) if scene.text else ()
        turn.note(Report(title=msg("scene-opens", title=scene.label), lines=lines, why=left))
        turn.game.change_scene(turn, ended)


class AddPack(GmCommand):
    """Add one of the game's own packs to the preparation."""

    pack: Key

    def run(self, turn: Turn) -> None:
        pack = built_in_pack(turn.game, self.pack)
        add_pack(turn, pack)
        turn.note(msg("piece-prepared", name=pack.header.title or self.pack), to=())
