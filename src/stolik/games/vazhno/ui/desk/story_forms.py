"""The GM's forms for a fact, threat, quest, reward or trade: a new one, or an old one anew."""

from collections.abc import Iterator
from typing import Literal

from stolik.core import LIBRARY, Command, Data, Part, Piece, Scene, Seat, State, Text, Words, disclosure, msg
from stolik.games.vazhno.characters.negative_lines import Holder
from stolik.games.vazhno.characters.sheet import Character, Mover
from stolik.games.vazhno.gm_moves.facts import AddFact, Fact
from stolik.games.vazhno.gm_moves.new_pieces import AddsOrEditsPiece
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import AddQuest, Quest
from stolik.games.vazhno.gm_moves.rewards import AddReward, Goods, Reward
from stolik.games.vazhno.gm_moves.threats import AddThreat, Threat
from stolik.games.vazhno.gm_moves.trade import OfferTrade, Price, Trade
from stolik.games.vazhno.phrases import spellings
from stolik.games.vazhno.records import world_of
from stolik.games.vazhno.ui.shared import Named, named
from stolik.games.vazhno.ui.view import line_kinds

Among = Literal["voices", "threats", "quests", "parts"]

COMMANDS: dict[type[Piece], type[AddsOrEditsPiece]] = {
    Threat: AddThreat,
    Fact: AddFact,
    Quest: AddQuest,
    Reward: AddReward,
    Trade: OfferTrade,
}
_PAGE = 40


class Frame(Data):
    """What these forms share. A new piece is named under its `kind`, and may be the `cast`'s doing."""

    id: str
    command: Command
    kind: Words | None
    cast: Named


class GoodsFields(Data):
    goods: Goods
    kinds: tuple[tuple[Text, Words], ...]


class Picker(Part):
    """A choice of one piece, or `many`. It lists those at hand, and `more` has the other prepared ones."""

    field: str
    label: Words
    options: Named
    chosen: tuple[str, ...]
    many: bool
    more: Part | None


class FarPieces(Part):
    field: str
    options: Named
    many: bool
    more: Part | None


class FactForm(Part):
    frame: Frame
    text: Text


class ThreatForm(Part):
    frame: Frame
    consequence: Text
    serious: bool


class RewardForm(Part):
    frame: Frame
    gives: GoodsFields


class TradeForm(Part):
    frame: Frame
    gives: GoodsFields
    price: Price
    quest: Picker | None
    trader: Picker | None


class QuestForm(Part):
    frame: Frame
    text: Text
    reward: GoodsFields
    clears: Text
    erasable: tuple[Text, ...]
    ends: Picker | None
    giver: Picker | None
    parts: Picker | None


def kind_label(kind: type[Piece]) -> Words:
    return msg(f"vazhno-record-{kind.__struct_config__.tag}")


def goods_fields(state: State, goods: Goods) -> GoodsFields:
    kinds = line_kinds(state)
    # A pack may have given it a kind that the setting does not suggest.
    own = ((goods.kind, goods.kind),) if goods.kind and goods.kind not in dict(kinds) else ()
    return GoodsFields(goods=goods, kinds=kinds + own)


def new_story(state: State, seat: Seat, kind: type[Piece], scene: str | None) -> Part | None:
    cast = [each for each in state.present(Character) if not each.playable]
    frame = Frame(
        id=f"new {kind.__struct_config__.tag} {scene or ''}",
        command=COMMANDS[kind](name="", scene=scene),
        kind=kind_label(kind),
        cast=named(cast) if scene is None and kind in (Fact, Threat) else (),
    )
    return _form(state, seat, frame, kind(name="", scene=scene))


def edit_story(state: State, seat: Seat, piece: Piece) -> Part | None:
    command = COMMANDS[type(piece)](name=piece.name, replaces=piece.id)
    return _form(state, seat, Frame(id=f"edit {piece.id}", command=command, kind=None, cast=()), piece)


def _form(state: State, seat: Seat, frame: Frame, piece: Piece) -> Part | None:
    def picker(field: str, label: str, among: Among, *chosen: str | None) -> Picker | None:
        return _picker(
            state,
            seat,
            _Pick(
                form=frame.id, field=field, among=among, place=piece.scene, chosen=tuple(filter(None, chosen))
            ),
            msg(label),
        )

    match piece:
        case Fact():
            return FactForm(frame=frame, text=piece.text)
        case Threat():
            return ThreatForm(frame=frame, consequence=piece.consequence, serious=piece.serious)
        case Reward():
            return RewardForm(frame=frame, gives=goods_fields(state, piece.gives))
        case Trade():
            return TradeForm(
                frame=frame,
                gives=goods_fields(state, piece.gives),
                price=piece.price,
                quest=picker("price.quest", "vazhno-ui-needs-quest", "quests", piece.price.quest),
                trader=picker("trader", "vazhno-ui-by", "voices", piece.trader),
            )
        case Quest():
            return QuestForm(
                frame=frame,
                text=piece.text,
                reward=goods_fields(state, piece.reward),
                clears=piece.clears,
                erasable=_erasable(state, piece),
                ends=picker("ends", "vazhno-ui-ends", "threats", piece.ends),
                giver=picker("giver", "vazhno-ui-by", "voices", piece.giver),
                parts=picker("parts", "vazhno-ui-parts", "parts", *piece.parts),
            )
    return None


def _at_hand(state: State, place: str | None) -> tuple[str | None, ...]:
    """The places whose pieces a form for that place lists at once. The library may be of any size."""
    return (None, state.scene.id, None if place == LIBRARY else place)


def _erasable(state: State, quest: Quest) -> tuple[Text, ...]:
    holders: list[Holder] = [world_of(state), *state.present(Mover)]
    lines = [quest.clears, *(line.text for holder in holders for line in holder.negative_lines)]
    lines += [threat.consequence for threat in state.placed(Threat, *_at_hand(state, quest.scene))]
    return tuple(dict.fromkeys(filter(spellings, lines)))


class _Pick(Data):
    form: str
    field: str
    among: Among
    place: str | None
    chosen: tuple[str, ...]

    def options(self, state: State, seat: Seat, *, near: bool) -> Named:
        places = _at_hand(state, self.place)
        return tuple(
            (id, name)
            for id, name, place in self._all(state, seat)
            if near == (place in places or id in self.chosen)
        )

    def more(self, start: int) -> Part:
        title = msg("ui-more") if start else msg("vazhno-ui-from-preparation")
        return disclosure(f"{self.form} {self.field} {start}", title, _far, self, start)

    def _all(self, state: State, seat: Seat) -> Iterator[tuple[str, Words, str | None]]:
        pieces: list[Piece]
        match self.among:
            case "voices":
                pieces = [each for each in state.known(Character, seat) if each.has_a_voice]
            case "quests":
                pieces = [*state.known(Quest, seat)]
            case "threats":
                pieces = [*state.known(Threat, seat)]
            case "parts":
                yield from ((scene.id, scene.label, scene.id) for scene in state.all(Scene) if not scene.gone)
                pieces = [*state.known(Threat, seat), *state.known(Opponent, seat)]
        yield from ((piece.id, piece.name, piece.scene) for piece in pieces)


def _picker(state: State, seat: Seat, pick: _Pick, label: Words) -> Picker | None:
    near, far = pick.options(state, seat, near=True), pick.options(state, seat, near=False)
    if not near and not far:
        return None
    chosen = tuple(id for id, _ in near if id in pick.chosen)
    more = pick.more(0) if far else None
    return Picker(
        field=pick.field, label=label, options=near, chosen=chosen, many=pick.among == "parts", more=more
    )


def _far(state: State, seat: Seat, pick: _Pick, start: int) -> Part:
    far, end = pick.options(state, seat, near=False), start + _PAGE
    more = pick.more(end) if far[end:] else None
    return FarPieces(field=pick.field, options=far[start:end], many=pick.among == "parts", more=more)
