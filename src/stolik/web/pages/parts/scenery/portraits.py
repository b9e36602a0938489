"""A piece's portrait, or the emblem that is drawn for it, and the form that changes it."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b

from stolik.core import Actor, Data, Group, Part, Piece, Seat, State, Words, groups_of, msg, panel
from stolik.core.commands.showing import CoreSetPortrait
from stolik.core.model.groups import name_key, stem_of
from stolik.core.model.memo import remembered
from stolik.i18n import Text
from stolik.web.pages.parts.audiences import Players
from stolik.web.pages.parts.scenery.shown import ShowTo, show_to

# As many as pictures.css and emblems.svg have.
HUES, FIELDS, CHARGES = 12, 8, 20
_MOST_IN_THE_CAST = 16
# With this one, no two heroes of a sample share a hue or a charge.
_SALT = b"918"


class Emblem(Data):
    """A `charge` on a `field` of two hues, as in heraldry."""

    hue: int
    second_hue: int
    field: int
    charge: int


class Likeness(Data):
    """What stands for a piece: its picture, or else its emblem. The party's are round, and others square."""

    picture: str | None
    emblem: Emblem
    of_the_party: bool


class PortraitForm(Part):
    command: CoreSetPortrait
    show_to: ShowTo | None


class OwnPortrait(Part):
    name: Words
    likeness: Likeness
    form: Part


class Cast(Part):
    members: tuple[tuple[Words, Likeness], ...]


@lru_cache(maxsize=4096)
def emblem_of(name: Text) -> Emblem:
    """It follows from the name alone, so like foes share one, and a hero takes theirs to another table."""
    key = name_key(stem_of(name)).encode(errors="replace")
    hue, second, field, charge = blake2b(key, digest_size=4, salt=_SALT).digest()
    return Emblem(hue=hue % HUES, second_hue=second % HUES, field=field % FIELDS, charge=charge % CHARGES)


def is_of_the_party(piece: Piece) -> bool:
    return isinstance(piece, Actor) and (piece.playable or piece.seat is not None or piece.scene is None)


def likeness_of(*pieces: Piece) -> Likeness:
    """For a group, the first picture that one of them has."""
    picture = next((piece.core_portrait for piece in pieces if piece.core_portrait), None)
    return Likeness(
        picture=picture, emblem=emblem_of(pieces[0].name), of_the_party=is_of_the_party(pieces[0])
    )


def name_of(group: Group[Piece]) -> Words:
    return msg("several", name=group.name, count=len(group.members)) if group.members[1:] else group.name


def party_first(pieces: Sequence[Piece]) -> list[Group[Piece]]:
    return groups_of(sorted(pieces, key=lambda piece: not is_of_the_party(piece)))


def portrait_panel(ids: tuple[str, ...], players: Players = ()) -> Part:
    """For a group, the command is written for its first member."""
    return panel("portrait", msg("ui-portrait"), _form, ids, players)


def _form(state: State, seat: Seat, ids: tuple[str, ...], players: Players) -> PortraitForm:
    picture = likeness_of(*[state.get(Piece, each) for each in ids]).picture
    return PortraitForm(
        command=CoreSetPortrait(piece=ids[0], picture=picture),
        show_to=show_to(state, seat, picture, players),
    )


def own_portrait(state: State, seat: Seat, me: str) -> OwnPortrait:
    piece = state.get(Piece, me)
    return OwnPortrait(name=piece.name, likeness=likeness_of(piece), form=portrait_panel((me,)))


@remembered
def anyone_has_a_portrait(state: State, seat: Seat) -> bool:
    return any(piece.core_portrait for piece in state.seen(Piece, seat))


def cast(state: State, seat: Seat) -> Cast | None:
    """Who is in the scene, once there is a face to see."""
    if not anyone_has_a_portrait(state, seat):
        return None
    seen = [piece for piece in state.seen(Piece, seat) if isinstance(piece, Actor) or piece.core_portrait]
    groups = party_first(seen)[:_MOST_IN_THE_CAST]
    return Cast(members=tuple([(name_of(group), likeness_of(*group.members)) for group in groups]))
