"""What a seat may know of the game, copied field by field."""

from typing import Any

from stolik.core import ONLOOKER, Data, Message, Piece, Record, Scene, Seat, State, Text, Words, msg
from stolik.games.vazhno.characters import Character, Hero, Mover, Opponent
from stolik.games.vazhno.lines import LATER_KINDS, Line, NegativeLine, kind_label, spellings
from stolik.games.vazhno.offers import played_by
from stolik.games.vazhno.reckoning import doubt_label, skill_dice
from stolik.games.vazhno.rewards import goods_words
from stolik.games.vazhno.setting import WORD_LISTS, suggestions
from stolik.games.vazhno.story import Fact, Goods, Quest, Reward, Setting, Threat, Trade, world_of
from stolik.games.vazhno.tokens import all_down


class LineView(Data):
    """`bond` is the id of whom it names, and `bonded` their name."""

    text: Text
    words: tuple[Text, ...]
    kind: Text
    kind_label: Words
    dice: int
    owed: bool
    bond: str | None
    bonded: Words


class CharacterView(Data):
    """`here` is false for what is only prepared. A number that the reader may not know is `None`."""

    id: str
    name: Text
    here: bool
    hidden: bool
    lines: tuple[LineView, ...]
    description: Text
    tokens: int | None
    has_a_voice: bool
    sways: tuple[Words, ...]


class MoverView(CharacterView):
    """`played` is whether the reader is the one who rolls for it."""

    hero: bool
    played: bool
    extra: bool
    along: bool
    unconscious: bool
    pool: int | None
    money: int | None
    earned_words: int | None
    things: tuple[Text, ...]
    negative_lines: tuple[NegativeLine, ...]


class OpponentView(CharacterView):
    rank: str
    doubt: int
    defeated: bool
    loot: int | None


class StoryView(Data):
    """A fact, threat, quest, reward or trade. `by` is its giver or trader; `settled`, a complete quest."""

    id: str
    name: Text
    here: bool
    hidden: bool
    text: Text = ""
    by: Words = ""
    serious: bool = False
    settled: bool = False
    gives: tuple[Words, ...] = ()
    price: tuple[Words, ...] = ()
    parts: tuple[tuple[Words, bool], ...] = ()


class VazhnoView(Data):
    """`doubt` is called for the next roll. `suggestions` are the setting's lists, by name."""

    movers: tuple[MoverView, ...]
    opponents: tuple[OpponentView, ...]
    facts: tuple[StoryView, ...]
    threats: tuple[StoryView, ...]
    quests: tuple[StoryView, ...]
    rewards: tuple[StoryView, ...]
    trades: tuple[StoryView, ...]
    doubt: int
    doubts: tuple[Words, ...]
    negative_lines: tuple[NegativeLine, ...]
    all_down: bool
    settings: tuple[Text, ...]
    suggestions: dict[str, list[Text]]
    kinds: tuple[tuple[Text, Words], ...]


def view(state: State, seat: Seat) -> VazhnoView:
    played = [mover.id for mover in played_by(state, seat)]
    world = world_of(state)
    return VazhnoView(
        movers=tuple(_mover(state, mover, seat, mover.id in played) for mover in state.known(Mover, seat)),
        opponents=tuple(_opponent(state, opponent, seat) for opponent in state.known(Opponent, seat)),
        facts=tuple(_story(state, fact, text=fact.text) for fact in state.known(Fact, seat)),
        threats=tuple(_threat(state, threat, seat) for threat in state.known(Threat, seat)),
        quests=tuple(_quest(state, quest, seat) for quest in state.known(Quest, seat)),
        rewards=tuple(_story(state, r, gives=_goods(r.gives, r, seat)) for r in state.known(Reward, seat)),
        trades=tuple(_trade(state, trade, seat) for trade in state.known(Trade, seat)),
        doubt=world.doubt,
        doubts=tuple(doubt_label(doubt) for doubt in range(4)),
        negative_lines=world.negative_lines,
        all_down=all_down(state),
        settings=tuple(setting.name for setting in state.seen(Setting, ONLOOKER)),
        suggestions={part: suggestions(state, part) for part in WORD_LISTS},
        kinds=tuple((kind, kind_label(kind)) for kind in (*LATER_KINDS, *suggestions(state, "kinds"))),
    )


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


_SWAYS = {
    "strengthened": "scene-up",
    "strengthened_once": "once-up",
    "weakened": "scene-down",
    "weakened_once": "once-down",
}


def _character(state: State, character: Character, seat: Seat) -> dict[str, Any]:
    numbers = character.shows_numbers_to(seat)
    # An opponent's weakening is the players' own doing, so a mask does not cover it.
    shown = numbers or isinstance(character, Opponent)
    counts = [
        (Message(f"vazhno-sway-{sway}"), getattr(character, field, 0)) for field, sway in _SWAYS.items()
    ]
    return {
        "id": character.id,
        "name": character.name,
        "here": state.on_stage(character),
        "hidden": character.hidden,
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


def _mover(state: State, mover: Mover, seat: Seat, played: bool) -> MoverView:
    numbers = mover.shows_numbers_to(seat)
    hero = mover if isinstance(mover, Hero) and numbers else None
    return MoverView(
        **_character(state, mover, seat),
        hero=mover.playable,
        played=played,
        extra=mover.is_extra,
        along=mover.scene is None,
        unconscious=mover.unconscious,
        pool=mover.pool if numbers else None,
        money=hero.money if hero else None,
        earned_words=hero.earned_words if hero else None,
        things=hero.things if hero else (),
        negative_lines=mover.negative_lines,
    )


def _opponent(state: State, opponent: Opponent, seat: Seat) -> OpponentView:
    return OpponentView(
        **_character(state, opponent, seat),
        rank=opponent.rank,
        doubt=opponent.doubt,
        defeated=not opponent.tokens,
        loot=opponent.loot if opponent.shows_numbers_to(seat) else None,
    )


def _story(state: State, piece: Piece, **shown: Any) -> StoryView:
    return StoryView(id=piece.id, name=piece.name, here=state.on_stage(piece), hidden=piece.hidden, **shown)


def _goods(goods: Goods, piece: Piece, seat: Seat) -> tuple[Words, ...]:
    return tuple(goods_words(goods, tell_fact=seat.is_gm)) if piece.shows_numbers_to(seat) else ()


def _threat(state: State, threat: Threat, seat: Seat) -> StoryView:
    consequence = threat.consequence if threat.shows_numbers_to(seat) else ""
    return _story(state, threat, serious=threat.serious, text=consequence)


def _trade(state: State, trade: Trade, seat: Seat) -> StoryView:
    price = goods_words(Goods(tokens=trade.price.tokens, money=trade.price.money), tell_fact=False)
    if trade.price.quest is not None:
        quest = _known_name(state, trade.price.quest, seat)
        price.append(msg("vazhno-price-quest", name=quest) if quest else msg("vazhno-price-a-quest"))
    if spellings(trade.price.line):
        price.append(msg("vazhno-price-line", line=trade.price.line))
    by = _known_name(state, trade.trader, seat)
    return _story(state, trade, by=by, gives=_goods(trade.gives, trade, seat), price=tuple(price))


def _quest(state: State, quest: Quest, seat: Seat) -> StoryView:
    gives = [*_goods(quest.reward, quest, seat)]
    if spellings(quest.clears):
        gives.append(msg("vazhno-clears", line=quest.clears))
    if threat := _known_name(state, quest.ends, seat):
        gives.append(msg("vazhno-ends", name=threat))
    parts = [state.maybe(Record, part) for part in quest.parts] if seat.is_gm else []
    return _story(
        state,
        quest,
        text=quest.text,
        by=_known_name(state, quest.giver, seat),
        settled=quest.complete,
        gives=tuple(gives),
        parts=tuple(_part(part) for part in parts if isinstance(part, Scene | Piece)),
    )


def _part(part: Scene | Piece) -> tuple[Words, bool]:
    """Its name, and whether it is behind the party."""
    if isinstance(part, Scene):
        return part.label, part.played
    return part.name, part.gone or (isinstance(part, Opponent) and not part.tokens)
