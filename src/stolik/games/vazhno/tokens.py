"""Tokens as health and as growth: harm, rest, loot, passing out, and earning words."""

from stolik.core import (
    ONLOOKER,
    Command,
    GmCommand,
    Id,
    Refusal,
    Seat,
    State,
    Term,
    Turn,
    Words,
    msg,
    note_about,
    translated,
)
from stolik.games.vazhno.busy import check_not_busy
from stolik.games.vazhno.characters import TOKEN_LIMIT, Character, Hero, Mover, Opponent
from stolik.games.vazhno.lines import NegativeLine
from stolik.games.vazhno.story import TableOptions, Threat, World, world_of
from stolik.games.vazhno.telling import bring_in, tell_of_two


def able_mover(state: State, mover_id: str, seat: Seat) -> Mover:
    """The hero or ally that this seat would act with, if it can act."""
    if isinstance(opponent := state.find(Character, mover_id, seat), Opponent):
        raise Refusal(msg("vazhno-error-opponent-rolls", name=opponent.name), rule="gm-never-rolls")
    mover = state.actor(Mover, mover_id, seat)
    check_able(mover)
    if mover.fainting:
        raise Refusal(msg("vazhno-last-token"), rule="unconscious")
    return mover


def check_able(mover: Mover) -> None:
    if mover.is_extra:
        raise Refusal(msg("vazhno-error-extra", name=mover.name), rule="gm-ally")
    if mover.unconscious:
        raise Refusal(msg("vazhno-error-unconscious", name=mover.name), rule="unconscious")


def check_tokens(mover: Mover, needed: int, rule: str) -> None:
    if mover.tokens < needed:
        raise Refusal(msg("vazhno-error-no-tokens", name=mover.name, needed=needed), rule=rule)


def token_price(mover: Mover, tokens: int) -> tuple[Term, ...]:
    """A price tag, with a warning if it takes the last token."""
    if not tokens:
        return ()
    price = Term(msg("vazhno-counter-tokens"), tokens)
    last = tokens >= mover.tokens and not mover.unconscious
    return (price, Term(msg("vazhno-then-out"), None)) if last else (price,)


def harm(turn: Turn, mover: Mover) -> None:
    turn.add(mover, Mover.tokens, -1)
    note_about(turn, mover, msg("vazhno-harmed"))
    if not turn.fresh(mover).tokens:
        knock_out(turn, mover)


def knock_out(turn: Turn, mover: Mover) -> None:
    if not turn.fresh(mover).unconscious:
        turn.set(mover, Mover.unconscious, True)
        note_about(turn, mover, msg("vazhno-passes-out"))


def wake(turn: Turn, mover: Mover) -> None:
    turn.set(mover, Mover.unconscious, False)
    turn.set(mover, Mover.woke, not mover.tokens)
    note_about(turn, mover, msg("vazhno-wakes"))


def defeat(turn: Turn, opponent: Opponent, victor: Mover) -> None:
    turn.add(opponent, Opponent.tokens, -TOKEN_LIMIT)
    note_about(turn, opponent, msg("vazhno-defeated"))
    if loot := turn.add(victor, Mover.tokens, opponent.loot):
        note_about(turn, victor, msg("vazhno-loots", tokens=loot))


def rest(turn: Turn, mover: Mover) -> None:
    turn.add(mover, Mover.tokens, max(0, mover.pool - mover.tokens))
    note_about(turn, mover, msg("vazhno-rested"))
    world = world_of(turn.state)
    turn.set(mover, Mover.negative_lines, _permanent(turn, mover))
    turn.set(world, World.negative_lines, _permanent(turn, world))


def _permanent(turn: Turn, holder: Mover | World) -> tuple[NegativeLine, ...]:
    for line in holder.negative_lines:
        if not line.permanent:
            tell_cleared(turn, holder, line)
    return tuple(line for line in holder.negative_lines if line.permanent)


def tell_holder(turn: Turn, holder: Mover | World, what: Words) -> None:
    if isinstance(holder, Mover):
        note_about(turn, holder, what)
    else:
        turn.note(msg("about", name=msg("vazhno-the-world"), what=what))


def tell_cleared(turn: Turn, holder: Mover | World, line: NegativeLine) -> None:
    tell_holder(turn, holder, msg("vazhno-line-cleared", line=line.text))


def advance(turn: Turn, hero: Hero) -> None:
    """Earn a word for holding twice the pool."""
    earned, held = 0, hero.tokens
    while hero.tokens >= 2 * hero.pool and turn.add(hero, Hero.earned_words, 1):
        earned += 1
        if turn.state.one(TableOptions).advancement == "reset":
            turn.add(hero, Hero.tokens, turn.fresh(hero).pool - hero.tokens)
        hero = turn.fresh(hero)
    if earned:
        note_about(turn, hero, msg("vazhno-earns-words", words=earned))
    if hero.tokens != held:
        note_about(turn, hero, msg("vazhno-tokens-reset", before=held, after=hero.tokens), numbers=True)


def all_down(state: State) -> bool:
    heroes = state.seen(Hero, ONLOOKER)
    return bool(heroes) and all(not hero.tokens and (hero.unconscious or hero.woke) for hero in heroes)


class AwardToken(GmCommand):
    """A token for playing a line well."""

    hero: Id

    def run(self, turn: Turn) -> None:
        hero = turn.state.target(Hero, self.hero, turn.seat)
        turn.add(hero, Hero.tokens, 1)
        note_about(turn, hero, msg("vazhno-awarded"))


class PassToken(Command):
    actor: Id
    to: Id

    def check(self, state: State, seat: Seat) -> None:
        giver, receiver = able_mover(state, self.actor, seat), state.target(Mover, self.to, seat)
        if receiver is giver or all(line.bond != receiver.id for line in giver.lines):
            said = msg("vazhno-error-no-bond", name=giver.name, other=receiver.name)
            raise Refusal(said, rule="token-bond")
        check_tokens(giver, 1, "token-bond")

    def price_tag(self, state: State, seat: Seat) -> tuple[Term, ...]:
        return token_price(state.get(Mover, self.actor), 1)

    def run(self, turn: Turn) -> None:
        giver, receiver = turn.state.get(Mover, self.actor), turn.state.get(Mover, self.to)
        turn.add(giver, Mover.tokens, -turn.add(receiver, Mover.tokens, 1))
        tell_of_two(turn, "vazhno-passes-token", giver, receiver)


class Wake(GmCommand):
    """Bring somebody round before the scene ends."""

    actor: Id

    def check(self, state: State, seat: Seat) -> None:
        if not (mover := state.find(Mover, self.actor, seat)).unconscious:
            raise Refusal(msg("vazhno-error-awake", name=mover.name), rule="unconscious")

    def run(self, turn: Turn) -> None:
        wake(turn, turn.state.get(Mover, self.actor))


class _WhenAllAreDown(Command):
    def check(self, state: State, seat: Seat) -> None:
        if not all_down(state):
            raise Refusal(msg("vazhno-error-not-all-down"), rule="all-down")
        for hero in state.seen(Hero, ONLOOKER):
            check_not_busy(state, hero, "all-down")


class RallyParty(_WhenAllAreDown):
    """When every hero is at zero: they rest, and wake to a serious threat."""

    def run(self, turn: Turn) -> None:
        turn.note(msg("vazhno-party-rallies"))
        for hero in turn.state.seen(Hero, ONLOOKER):
            rest(turn, turn.set(hero, Hero.unconscious, False))
        name = translated(msg("vazhno-threat-after-defeat"))
        bring_in(turn, Threat(name=name, serious=True, scene=turn.state.scene.id))


class RetireParty(_WhenAllAreDown):
    """When every hero is at zero: they stop being important, and the players make new ones."""

    def run(self, turn: Turn) -> None:
        turn.note(msg("vazhno-party-retires"))
        for hero in turn.state.seen(Hero, ONLOOKER):
            turn.set(hero, Hero.gone, True)
