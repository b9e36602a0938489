"""The view: what a seat may know of the game, copied field by field."""

from typing import Any

from stolik.core import (
    LIBRARY,
    Command,
    Data,
    Piece,
    Record,
    Refusal,
    Scene,
    Seat,
    State,
    Text,
    Words,
    msg,
    remembered,
    replace,
)
from stolik.games.vazhno.characters.all_down import RallyParty, all_down
from stolik.games.vazhno.characters.lines import LATER_KINDS, Line, kind_label
from stolik.games.vazhno.characters.negative_lines import Holder, holders_of
from stolik.games.vazhno.characters.sheet import STRENGTHENINGS, Character, Hero, Mover
from stolik.games.vazhno.gm_moves.facts import Fact
from stolik.games.vazhno.gm_moves.opponents import Opponent
from stolik.games.vazhno.gm_moves.quests import Quest, is_behind, is_ripe
from stolik.games.vazhno.gm_moves.rewards import Goods, Reward, goods_words
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.gm_moves.trade import Buy, Price, Trade
from stolik.games.vazhno.phrases import spellings
from stolik.games.vazhno.player_moves.rest import is_busy
from stolik.games.vazhno.records import NegativeLine, world_of
from stolik.games.vazhno.roll.level import doubt_label, skill_dice
from stolik.games.vazhno.roll.open_rolls import Call
from stolik.games.vazhno.setting import STOCKS, WORD_LISTS, suggestions
from stolik.games.vazhno.ui.offers import played_by

STORY = (Threat, Trade, Reward, Quest, Fact)


class LineView(Data):
    """A line on a sheet. `bond` is the id of whom it names, and `bonded` their name."""

    text: Text
    words: tuple[Text, ...]
    kind: Text
    kind_label: Words
    dice: int
    owed: bool
    bond: str | None
    bonded: Words


class CharacterView(Data):
    """A sheet. `here` is false for what is only prepared, and a number kept from the reader is `None`."""

    id: str
    name: Text
    here: bool
    hero: bool
    lines: tuple[LineView, ...]
    description: Text
    tokens: int | None
    has_a_voice: bool
    sways: tuple[Words, ...]


class MoverView(CharacterView):
    """A hero or ally. `played`: the reader rolls for it. `able`: up and here. `busy`: it cannot rest.

    `can_buy` holds trades' ids, and `cannot_buy` the reason for each of the others.
    """

    played: bool
    able: bool
    busy: bool
    fainting: bool
    extra: bool
    along: bool
    unconscious: bool
    pool: int | None
    money: int | None
    earned_words: int | None
    things: tuple[Text, ...]
    can_buy: tuple[str, ...]
    cannot_buy: dict[str, Words]
    negative_lines: tuple[NegativeLine, ...]


class OpponentView(CharacterView):
    """An opponent. For the GM, `owes_a_chance` has the ids of those who get a Defence against it."""

    rank: str
    doubt: int
    defeated: bool
    loot: int | None
    weakened: bool
    owes_a_chance: tuple[str, ...]


class StoryView(Data):
    """A fact, threat, quest, reward or trade.

    `by` is its giver or trader, `settled` marks a complete quest, and `draft` is the GM's, to edit.
    `in_vain` tells the GM that a quest would find no line to erase, and `ripe` that nothing is in its way.
    """

    id: str
    kind: str
    name: Text
    here: bool
    draft: Any
    text: Text = ""
    by: Words = ""
    serious: bool = False
    settled: bool = False
    gives: tuple[Words, ...] = ()
    price: tuple[Words, ...] = ()
    price_in_tokens: int = 0
    parts: tuple[tuple[Words, bool], ...] = ()
    in_vain: Words = ""
    ripe: bool = False


class VazhnoView(Data):
    """The whole view. `doubt` is for the next roll. `erasable` is every negative line seen or threatened.

    `blows` has the id of each waiting blow's target. `rally_waits` says why a fallen party cannot go on yet.
    """

    movers: tuple[MoverView, ...]
    opponents: tuple[OpponentView, ...]
    story: tuple[StoryView, ...]
    doubt: int
    doubts: tuple[Words, ...]
    negative_lines: tuple[NegativeLine, ...]
    all_down: bool
    rally_waits: Words
    blows: tuple[str, ...]
    erasable: tuple[Text, ...]
    setting_parts: tuple[str, ...]
    suggestions: dict[str, list[Text]]
    kinds: tuple[tuple[Text, Words], ...]
    ideas: dict[str, list[Text]]


def view(state: State, seat: Seat) -> VazhnoView:
    played = [mover.id for mover in played_by(state, seat)]
    world = world_of(state)
    holders: list[Holder] = [world, *state.seen(Mover, seat)]
    erasable = [line.text for holder in holders for line in holder.negative_lines]
    if seat.is_gm:
        threats = [threat for threat in state.known(Threat, seat) if threat.scene != LIBRARY]
        erasable += [threat.consequence for threat in threats if spellings(threat.consequence)]
    fallen = all_down(state)
    return VazhnoView(
        movers=tuple(_mover(state, mover.id, seat, mover.id in played) for mover in state.known(Mover, seat)),
        opponents=tuple(_opponent(state, opponent.id, seat) for opponent in state.known(Opponent, seat)),
        story=tuple(story_view(state, piece.id, seat) for kind in STORY for piece in state.known(kind, seat)),
        doubt=world.doubt,
        doubts=tuple(doubt_label(doubt) for doubt in range(4)),
        negative_lines=world.negative_lines,
        all_down=fallen,
        rally_waits=refusal_of(RallyParty(), state, seat) if fallen else "",
        blows=waiting_blows(state),
        erasable=tuple(dict.fromkeys(erasable)),
        setting_parts=(*WORD_LISTS, *STOCKS),
        suggestions={part: suggestions(state, part) for part in WORD_LISTS},
        kinds=line_kinds(state),
        ideas={part: texts for part in STOCKS if (texts := suggestions(state, part))},
    )


def waiting_blows(state: State) -> tuple[str, ...]:
    """The target of each blow that all can see."""
    return tuple(c.intent.actor for c in state.all(Call) if c.intent.move == "defend" and not c.secret)


def line_kinds(state: State) -> tuple[tuple[Text, Words], ...]:
    return tuple((kind, kind_label(kind)) for kind in (*LATER_KINDS, *suggestions(state, "kinds")))


def refusal_of(command: Command, state: State, seat: Seat) -> Words:
    """Why the rules would refuse it, if they would."""
    try:
        command.check(state, seat)
    except Refusal as refusal:
        return refusal.message
    return ""


def _known_name(state: State, piece_id: str | None, seat: Seat) -> Words:
    piece = state.maybe(Piece, piece_id)
    return piece.name if piece and state.knows(seat, piece) else ""


def _line(state: State, line: Line, seat: Seat) -> LineView:
    bonded = _known_name(state, line.bond, seat)
    return LineView(
        text=line.text,
        words=line.words,
        kind=line.kind,
        kind_label=kind_label(line.kind),
        dice=skill_dice(len(line.words)),
        owed=line.owed,
        bond=line.bond if bonded else None,
        bonded=bonded,
    )


def _character(state: State, character: Character, seat: Seat) -> dict[str, Any]:
    numbers = character.shows_numbers_to(seat)
    # An opponent's weakening is the players' own doing, so a mask does not cover it.
    shown = numbers or isinstance(character, Opponent)
    counts = [(label, getattr(character, field, 0)) for field, label in STRENGTHENINGS.items()]
    return {
        "id": character.id,
        "name": character.name,
        "here": state.on_stage(character),
        "hero": character.playable,
        "lines": tuple(_line(state, line, seat) for line in character.lines),
        "description": character.description,
        "tokens": character.tokens if numbers else None,
        "has_a_voice": character.has_a_voice,
        "sways": tuple(
            label if count == 1 else msg("vazhno-times", what=label, count=count)
            for label, count in counts
            if count and shown
        ),
    }


@remembered
def character_view(state: State, character_id: str, seat: Seat) -> CharacterView:
    """What every sheet has. Unlike a mover's whole view, it reads no roll and no trade."""
    return CharacterView(**_character(state, state.get(Character, character_id), seat))


@remembered
def _mover(state: State, mover_id: str, seat: Seat, played: bool) -> MoverView:
    mover = state.get(Mover, mover_id)
    numbers = mover.shows_numbers_to(seat)
    hero = mover if isinstance(mover, Hero) and numbers else None
    trades = state.seen(Trade, seat) if hero and state.on_stage(hero) and hero.run_by(seat) else []
    refusals = {trade.id: refusal_of(Buy(hero=mover.id, trade=trade.id), state, seat) for trade in trades}
    return MoverView(
        **_character(state, mover, seat),
        played=played,
        able=state.on_stage(mover) and mover.can_move,
        busy=is_busy(state, mover),
        fainting=numbers and mover.fainting,
        extra=mover.is_extra,
        along=mover.scene is None,
        unconscious=mover.unconscious,
        pool=mover.pool if numbers else None,
        money=hero.money if hero else None,
        earned_words=hero.earned_words if hero else None,
        things=hero.things if hero else (),
        can_buy=tuple(trade for trade, why in refusals.items() if not why),
        cannot_buy={trade: why for trade, why in refusals.items() if why},
        negative_lines=mover.negative_lines,
    )


@remembered
def _opponent(state: State, opponent_id: str, seat: Seat) -> OpponentView:
    opponent = state.get(Opponent, opponent_id)
    movers = state.present(Mover) if seat.is_gm and state.on_stage(opponent) else []
    return OpponentView(
        **_character(state, opponent, seat),
        rank=opponent.rank,
        doubt=opponent.doubt,
        defeated=not opponent.tokens,
        loot=opponent.loot if opponent.shows_numbers_to(seat) else None,
        weakened=bool(opponent.weakened),
        owes_a_chance=tuple(mover.id for mover in movers if opponent.owes_a_chance(mover)),
    )


@remembered
def story_view(state: State, piece_id: str, seat: Seat) -> StoryView:
    piece = state.get(Piece, piece_id)
    shown = StoryView(
        id=piece.id,
        kind=str(piece.__struct_config__.tag),
        name=piece.name,
        here=state.on_stage(piece),
        draft=piece if seat.is_gm else None,
    )
    match piece:
        case Fact():
            return replace(shown, text=piece.text)
        case Threat():
            consequence = piece.consequence if piece.shows_numbers_to(seat) else ""
            return replace(shown, serious=piece.serious, text=consequence)
        case Reward():
            return replace(shown, gives=_goods(piece.gives, piece, seat))
        case Trade():
            by, gives = _known_name(state, piece.trader, seat), _goods(piece.gives, piece, seat)
            price = _price(state, piece.price, seat)
            return replace(shown, by=by, gives=gives, price=price, price_in_tokens=piece.price.tokens)
        case Quest():
            return _quest(state, piece, shown, seat)
    return shown


def _goods(goods: Goods, piece: Piece, seat: Seat) -> tuple[Words, ...]:
    return tuple(goods_words(goods, tell_fact=seat.is_gm)) if piece.shows_numbers_to(seat) else ()


def _price(state: State, price: Price, seat: Seat) -> tuple[Words, ...]:
    items = goods_words(Goods(tokens=price.tokens, money=price.money), tell_fact=False)
    if price.quest is not None:
        quest = _known_name(state, price.quest, seat)
        items.append(msg("vazhno-price-quest", name=quest) if quest else msg("vazhno-price-a-quest"))
    if spellings(price.line):
        items.append(msg("vazhno-price-line", line=price.line))
    return tuple(items)


def _quest(state: State, quest: Quest, shown: StoryView, seat: Seat) -> StoryView:
    gives = [*_goods(quest.reward, quest, seat)]
    if spellings(quest.clears):
        gives.append(msg("vazhno-clears", line=quest.clears))
    if threat := _known_name(state, quest.ends, seat):
        gives.append(msg("vazhno-ends", name=threat))
    parts = [state.maybe(Record, part) for part in quest.parts] if seat.is_gm else []
    in_vain = seat.is_gm and spellings(quest.clears) and not holders_of(state, quest.clears)
    return replace(
        shown,
        text=quest.text,
        by=_known_name(state, quest.giver, seat),
        settled=quest.complete,
        gives=tuple(gives),
        parts=tuple(_part(state, part) for part in parts if isinstance(part, Scene | Piece)),
        ripe=seat.is_gm and is_ripe(state, quest),
        in_vain=msg("vazhno-nothing-to-erase", line=quest.clears) if in_vain else "",
    )


def _part(state: State, part: Scene | Piece) -> tuple[Words, bool]:
    """Its name, and whether it is behind the party."""
    return part.label if isinstance(part, Scene) else part.name, is_behind(state, part)
