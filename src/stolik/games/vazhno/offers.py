"""What each seat might do now, with defaults filled in. The core sifts these by each command's check."""

from collections.abc import Iterator, Sequence

from stolik.core import (
    ONLOOKER,
    Command,
    Offer,
    Piece,
    Seat,
    State,
    Text,
    Words,
    msg,
    translated,
)
from stolik.games.vazhno import calls, cast, facts, moves, rewards, sheets, threats, tokens
from stolik.games.vazhno.characters import Character, Hero, Mover, Opponent
from stolik.games.vazhno.efforts import line_choices, move_label
from stolik.games.vazhno.reckoning import doubt_label
from stolik.games.vazhno.setting import AddToSetting, WordList, suggestions
from stolik.games.vazhno.story import (
    TARGET_LIMIT,
    Goods,
    Price,
    Quest,
    Reward,
    Threat,
    Trade,
    World,
    world_of,
)

_Aimed = type[moves.Attack | moves.Weaken | moves.Boost | moves.Influence | moves.Talk]


def _default(what: str) -> Text:
    return translated(msg(f"vazhno-new-{what}"))


def _suggested(state: State, part: WordList, fallback: str) -> Text:
    return next(iter(suggestions(state, part)), None) or _default(fallback)


def _for(piece: Piece, what: Words, command: Command) -> Offer:
    return Offer(msg("about", name=piece.name, what=what), command)


def _on(what: Words, piece: Piece) -> Words:
    return msg("vazhno-move-on", move=what, targets=piece.name)


def _standing(state: State, seat: Seat) -> list[Opponent]:
    return [opponent for opponent in state.seen(Opponent, seat) if opponent.tokens]


def played_by(state: State, seat: Seat) -> list[Mover]:
    """Those whom the seat rolls for. The GM has only the heroes with no player."""
    movers = [mover for mover in state.seen(Mover, seat) if mover.run_by(seat) and not mover.is_extra]
    mine = [mover for mover in movers if not seat.is_gm or (mover.playable and mover.seat in (None, seat.id))]
    return sorted(mine, key=lambda mover: not mover.playable)


def offers(state: State, seat: Seat) -> Iterator[Offer]:
    mine = played_by(state, seat)
    for mover in mine:
        if mover.can_move:
            yield from _moves(state, seat, mover)
        if mover.can_move and mover.tokens:
            yield from _token_uses(state, seat, mover)
        if isinstance(mover, Hero):
            yield from _sheet(state, seat, mover)
    if not any(mover.playable for mover in (state.present(Hero) if seat.is_gm else mine)):
        hero = sheets.AddHero(
            name=_default("hero"),
            origin=_suggested(state, "origins", "origin"),
            occupation=_suggested(state, "occupations", "occupation"),
            uniqueness=_suggested(state, "uniquenesses", "uniqueness"),
        )
        yield Offer(msg("vazhno-make-hero"), hero)
    if tokens.all_down(state):
        yield Offer(msg("vazhno-rally"), tokens.RallyParty())
        yield Offer(msg("vazhno-retire"), tokens.RetireParty())
    yield Offer(msg("vazhno-add-to-setting"), AddToSetting(part="refinements", text=_default("refinement")))
    if seat.is_gm:
        yield from _gm_inventions(state)
        yield from _gm_on_characters(state, seat)
        yield from _gm_on_story(state)


def _moves(state: State, seat: Seat, mover: Mover) -> Iterator[Offer]:
    """A plain roll on each line, and each named move on the longest."""
    actor, choices = mover.id, line_choices(mover)
    for _, line, effort in choices:
        label = msg("vazhno-with-line", what=msg("vazhno-roll"), line=line)
        yield _for(mover, label, moves.Act(actor=actor, lines=effort.lines))
    lines = mover.longest_line
    for untargeted in (moves.Defend, moves.Influence, moves.Talk):
        yield _for(mover, move_label(untargeted.move), untargeted(actor=actor, lines=lines))
    yield _for(mover, move_label("rest"), moves.Rest(actor=actor))
    foes, dangers = _standing(state, seat), state.seen(Threat, seat)
    aims: list[tuple[_Aimed, Sequence[Piece]]] = [
        (moves.Attack, foes),
        (moves.Weaken, foes),
        (moves.Boost, [other for other in state.seen(Mover, seat) if other is not mover]),
        (moves.Influence, dangers),
        (moves.Talk, dangers),
    ]
    for kind, targets in aims:
        for target in targets:
            yield _for(
                mover,
                _on(move_label(kind.move), target),
                kind(actor=actor, lines=lines, targets=(target.id,)),
            )


def _token_uses(state: State, seat: Seat, mover: Mover) -> Iterator[Offer]:
    actor, lines = mover.id, mover.longest_line
    yield _for(mover, msg("vazhno-offer-step"), moves.Act(actor=actor, lines=lines, tokens=1))
    yield _for(mover, msg("vazhno-rule-token-madness"), moves.Act(actor=actor, madness=True))
    yield _for(mover, msg("vazhno-total-defence"), moves.Defend(actor=actor, lines=lines, amplify=True))
    yield _for(mover, msg("vazhno-ui-amplify"), moves.Act(actor=actor, lines=lines, amplify=True))
    standing = tuple(opponent.id for opponent in _standing(state, seat))
    if len(standing) > 1:
        sweep = moves.Attack(actor=actor, lines=lines, targets=standing[:TARGET_LIMIT], amplify=True)
        yield _for(mover, msg("vazhno-attack-all"), sweep)
    yield _for(mover, msg("vazhno-change-scene"), facts.ChangeScene(actor=actor, fact=_default("fact")))
    bonds = [line.bond for line in mover.lines]
    for other in state.seen(Mover, seat):
        if other.id in bonds:
            passing = tokens.PassToken(actor=actor, to=other.id)
            yield _for(mover, _on(msg("vazhno-pass-token"), other), passing)


def _sheet(state: State, seat: Seat, hero: Hero) -> Iterator[Offer]:
    word = _suggested(state, "refinements", "refinement")
    for place, line in enumerate(hero.lines):
        if line.owed or hero.earned_words:
            label = msg("vazhno-with-line", what=msg("vazhno-refine"), line=line.text)
            yield _for(hero, label, sheets.Refine(hero=hero.id, line=place, word=word))
    if hero.earned_words:
        yield _for(hero, msg("vazhno-add-line"), sheets.AddLine(hero=hero.id, word=word, kind="reputation"))
        for other in state.seen(Hero, ONLOOKER):
            bond = sheets.AddLine(hero=hero.id, word=_default("bond"), bond=other.id)
            yield _for(hero, _on(msg("vazhno-kind-bond"), other), bond)
    for place, thing in enumerate(hero.things):
        yield _for(hero, msg("vazhno-parts-with", thing=thing), sheets.DropThing(hero=hero.id, thing=place))
    for trade in state.seen(Trade, seat):
        yield _for(hero, _on(msg("vazhno-buy"), trade), rewards.Buy(hero=hero.id, trade=trade.id))


def _gm_inventions(state: State) -> Iterator[Offer]:
    token, ally = Goods(tokens=1), _default("ally")
    made: list[tuple[str, Command]] = [
        ("opponent", cast.AddOpponent(name=_default("opponent"), tokens=2)),
        ("ally", cast.AddAlly(name=ally, lines=((_suggested(state, "occupations", "occupation"),),))),
        ("threat", threats.AddThreat(name=_default("threat"), consequence=_default("negative-line"))),
        ("fact", facts.AddFact(name=_default("fact"))),
        ("quest", rewards.AddQuest(name=_default("quest"), reward=token)),
        ("reward", rewards.AddReward(name=_default("reward"), gives=Goods(money=10))),
        (
            "trade",
            rewards.OfferTrade(
                name=_default("trade"), gives=Goods(strengthening=True), price=Price(tokens=1)
            ),
        ),
    ]
    for kind, command in made:
        yield Offer(msg("vazhno-offer-add", what=msg(f"vazhno-record-{kind}")), command)
    choice = facts.OfferChoice(question=_default("question"), alternatives=(_default("yes"), _default("no")))
    yield Offer(msg("vazhno-offer-choice"), choice)
    yield Offer(msg("vazhno-ask-all"), calls.AskRoll())
    yield Offer(msg("vazhno-ask-rest"), calls.AskRoll(move="rest"))
    for doubt in range(4):
        if doubt != world_of(state).doubt:
            yield Offer(msg("vazhno-next-roll", doubt=doubt_label(doubt)), calls.CallDoubt(doubt=doubt))


def _gm_on_characters(state: State, seat: Seat) -> Iterator[Offer]:
    movers = state.present(Mover)
    for mover in movers:
        if mover.unconscious:
            yield _for(mover, msg("vazhno-wake"), tokens.Wake(actor=mover.id))
        else:
            yield _for(mover, msg("vazhno-ask-roll"), calls.AskRoll(actors=(mover.id,)))
        if isinstance(mover, Hero):
            yield _for(mover, msg("vazhno-award"), tokens.AwardToken(hero=mover.id))
        elif mover.scene is not None:
            yield _for(mover, msg("vazhno-take-along"), cast.Accompany(ally=mover.id))
    for opponent in _standing(state, seat):
        for mover in movers:
            yield _for(
                opponent,
                msg("vazhno-blow-harm", name=mover.name),
                calls.Strike(opponent=opponent.id, targets=(mover.id,)),
            )
            weaken = calls.Strike(opponent=opponent.id, targets=(mover.id,), blow="weaken")
            yield _for(opponent, msg("vazhno-blow-weaken", name=mover.name), weaken)
    for character in state.present(Character):
        if character.has_a_voice:
            yield _for(character, msg("vazhno-change-sides"), cast.ChangeSides(character=character.id))


def _gm_on_story(state: State) -> Iterator[Offer]:
    for threat in state.present(Threat):
        lands = msg("vazhno-land")
        yield _for(threat, lands, threats.LandThreat(threat=threat.id))
        for hero in state.present(Hero):
            yield _for(threat, _on(lands, hero), threats.LandThreat(threat=threat.id, on=(hero.id,)))
    shaken = threats.AddNegativeLine(text=_default("negative-line"))
    yield Offer(msg("vazhno-offer-add", what=msg("vazhno-sway-negative-down")), shaken)
    holders: list[Mover | World] = [world_of(state), *state.present(Mover)]
    for holder in holders:
        on = holder.id if isinstance(holder, Mover) else None
        for place, line in enumerate(holder.negative_lines):
            yield Offer(
                msg("vazhno-offer-erase", line=line.text), threats.ClearNegativeLine(line=place, on=on)
            )
    for quest in state.present(Quest):
        yield _for(quest, msg("vazhno-complete"), rewards.CompleteQuest(quest=quest.id))
    for reward in state.present(Reward):
        yield _for(reward, msg("vazhno-give-all"), rewards.GiveReward(reward=reward.id))
