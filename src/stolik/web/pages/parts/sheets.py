"""What every piece has under its game's own sheet: notes, editing, and saving as a file."""

from stolik.core import Game, Part, Seat, State, Words, msg
from stolik.core.commands.pieces import CoreWriteGmNotes, Rename, WriteNotes
from stolik.core.views import piece_view
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.game_screens import screens_of


class NotesForm(Part):
    """`id` is the command's field that takes the text."""

    id: str
    command: WriteNotes | CoreWriteGmNotes
    label: Words
    text: Words


class Notes(Part):
    forms: tuple[NotesForm, ...]


class Editor(Part):
    rename: Rename
    name: Words
    form: Part | None


class Editing(Part):
    editor: Editor | None


class SaveCharacter(Part):
    address: str


def notes(state: State, seat: Seat, game: Game, piece_id: str) -> Notes | None:
    """`None` for a player's actor that all the players run, whose notes are the GM's."""
    piece = piece_view(state, game, piece_id, seat)
    if not seat.is_gm and piece.seat != seat.id:
        return None
    label = msg("ui-notes" if not piece.actor else "notes-shared.gm" if seat.is_gm else "notes-shared")
    forms = [
        NotesForm(id="notes", command=WriteNotes(piece=piece_id, notes=""), label=label, text=piece.notes)
    ]
    if seat.is_gm and (piece.actor or piece.gm_notes):
        write = CoreWriteGmNotes(piece=piece_id, gm_notes="")
        forms.append(NotesForm(id="gm_notes", command=write, label=msg("notes-of-gm"), text=piece.gm_notes))
    return Notes(forms=tuple(forms))


def editor(state: State, seat: Seat, game: Game, piece_id: str) -> Editor:
    """The piece's name, and the game's own form for the rest."""
    return Editor(
        rename=Rename(piece=piece_id, name=""),
        name=piece_view(state, game, piece_id, seat).name,
        form=screens_of(game).edit(state, seat, piece_id),
    )


def editing(page: PageContext, piece_id: str) -> Editing:
    """The button "Edit", with the `editor` while the page's query asks for it."""
    return Editing(editor=page.make(editor, page.game, piece_id) if page.query.edit else None)


def save_character(page: PageContext, piece_id: str) -> SaveCharacter | None:
    playable = piece_view(page.seated.state, page.game, piece_id, page.seat).playable
    return SaveCharacter(address=f"{page.api}/characters/{piece_id}") if playable else None
