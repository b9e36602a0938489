"""Offers: what each seat might do now, with defaults filled in. The core sifts them by their checks."""

from collections.abc import Iterator, Sequence

from stolik.core import ONLOOKER, Command, Offer, Piece, Seat, State, Text, Words, msg, replace, translated
from stolik.games.vazhno.characters.advancement import AddLine, Refine
from stolik.games.vazhno.characters.all_down import RallyParty, RetireParty, all_down
from stolik.games.vazhno.characters.change_scene import ChangeScene
from stolik.games.vazhno.characters.creation import AddHero
from stolik.games.vazhno.characters.editing import DropThing
from stolik.games.vazhno.characters.negative_lines import AddNegativeLine, ClearNegativeLine, Holder
from stolik.games.vazhno.characters.sheet import Character, Hero, Mover
from stolik.games.vazhno.characters.tokens import AwardToken, PassToken
from stolik.games.vazhno.characters.unconscious import Wake
from stolik.games.vazhno.gm_moves.allies import Accompany, AddAlly
from stolik.games.vazhno.gm_moves.ask_for_roll import AskRoll, CallDoubt
from stolik.games.vazhno.gm_moves.chance_to_react import Strike
from stolik.games.vazhno.gm_moves.choice import OfferChoice
from stolik.games.vazhno.gm_moves.facts import AddFact
from stolik.games.vazhno.gm_moves.opponents import AddOpponent, Opponent
from stolik.games.vazhno.gm_moves.quests import AddQuest, CompleteQuest, Quest
from stolik.games.vazhno.gm_moves.rewards import AddReward, GiveReward, Goods, Reward
from stolik.games.vazhno.gm_moves.talk_and_sides import ChangeSides
from stolik.games.vazhno.gm_moves.threats import AddThreat, LandThreat, Threat
from stolik.games.vazhno.gm_moves.trade import Buy, OfferTrade, Price, Trade
from stolik.games.vazhno.player_moves import moves
from stolik.games.vazhno.records import TARGET_LIMIT, world_of
from stolik.games.vazhno.roll.effort import line_choices
from stolik.games.vazhno.roll.intent import move_label
from stolik.games.vazhno.roll.level import doubt_label
from stolik.games.vazhno.setting import AddToSetting, WordList, suggestions

Targeted = type[moves.Attack | moves.Weaken | moves.Boost | moves.Influence | moves.Talk]


def _default(what: str) -> Text:
    return translated(msg(f"vazhno-new-{what}"))


def _suggested(state: State, part: WordList, fallback: str) -> Text:
    return next(iter(suggestions(state, part)), None) or _default(fallback)


def _for(piece: Piece, what: Words, command: Command) -> Offer:
    return Offer(msg("about", name=piece.name, what=what), command)


def _on(what: Words, piece: Piece) -> Words:
    return msg("vazhno-move-on", move=what, targets=piece.name)


def standing_foes(state: State, seat: Seat) -> list[Opponent]:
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
        hero = AddHero(
            name=_default("hero"),
            origin=_suggested(state, "origins", "origin"),
            occupation=_suggested(state, "occupations", "occupation"),
            uniqueness=_suggested(state, "uniquenesses", "uniqueness"),
        )
        yield Offer(msg("vazhno-make-hero"), hero)
    if all_down(state):
        yield Offer(msg("vazhno-rally"), RallyParty())
        yield Offer(msg("vazhno-retire"), RetireParty())
    yield Offer(msg("vazhno-add-to-setting"), AddToSetting(part="refinements", text=_default("refinement")))
    if seat.is_gm:
        yield from _gm_additions(state)
        yield from _gm_on_characters(state, seat)
        yield from _gm_on_story(state)


def _moves(state: State, seat: Seat, mover: Mover) -> Iterator[Offer]:
    """A plain roll on each line, and each named move on the longest."""
    actor, choices = mover.id, line_choices(mover.lines)
    for _, line, effort in choices:
        label = msg("vazhno-with-line", what=msg("vazhno-roll"), line=line)
        yield _for(mover, label, moves.Act(actor=actor, lines=effort.lines))
    lines = mover.longest_line
    for untargeted in (moves.Defend, moves.Influence, moves.Talk):
        yield _for(mover, move_label(untargeted.move), untargeted(actor=actor, lines=lines))
    yield _for(mover, move_label("rest"), moves.Rest(actor=actor))
    foes, dangers = standing_foes(state, seat), state.seen(Threat, seat)
    aims: list[tuple[Targeted, Sequence[Piece]]] = [
        (moves.Attack, foes),
        (moves.Weaken, foes),
        (moves.Boost, [other for other in state.seen(Mover, seat) if other is not mover]),
        (moves.Influence, dangers),
        (moves.Talk, dangers),
    ]
    for kind, targets in aims:
        for target in targets:
            command = kind(actor=actor, lines=lines, targets=(target.id,))
            yield _for(mover, _on(move_label(kind.move), target), command)


def _token_uses(state: State, seat: Seat, mover: Mover) -> Iterator[Offer]:
    actor, lines = mover.id, mover.longest_line
    yield _for(mover, msg("vazhno-offer-step"), moves.Act(actor=actor, lines=lines, tokens=1))
    yield _for(mover, msg("vazhno-rule-token-madness"), moves.Act(actor=actor, madness=True))
    yield _for(mover, msg("vazhno-total-defence"), moves.Defend(actor=actor, lines=lines, amplify=True))
    yield _for(mover, msg("vazhno-ui-amplify"), moves.Act(actor=actor, lines=lines, amplify=True))
    standing = tuple(opponent.id for opponent in standing_foes(state, seat))
    if len(standing) > 1:
        sweep = moves.Attack(actor=actor, lines=lines, targets=standing[:TARGET_LIMIT], amplify=True)
        yield _for(mover, msg("vazhno-attack-all"), sweep)
    yield _for(mover, msg("vazhno-change-scene"), ChangeScene(actor=actor, fact=_default("fact")))
    bonds = [line.bond for line in mover.lines]
    for other in state.seen(Mover, seat):
        if other.id in bonds:
            passing = PassToken(actor=actor, to=other.id)
            yield _for(mover, _on(msg("vazhno-pass-token"), other), passing)


def _sheet(state: State, seat: Seat, hero: Hero) -> Iterator[Offer]:
    word = _suggested(state, "refinements", "refinement")
    for place, line in enumerate(hero.lines):
        if line.owed or hero.earned_words:
            label = msg("vazhno-with-line", what=msg("vazhno-refine"), line=line.text)
            yield _for(hero, label, Refine(hero=hero.id, line=place, word=word))
    if hero.earned_words:
        yield _for(hero, msg("vazhno-add-line"), AddLine(hero=hero.id, word=word, kind="reputation"))
        for other in state.seen(Hero, ONLOOKER):
            bond = AddLine(hero=hero.id, word=_default("bond"), bond=other.id)
            yield _for(hero, _on(msg("vazhno-kind-bond"), other), bond)
    for place, thing in enumerate(hero.things):
        yield _for(hero, msg("vazhno-parts-with", thing=thing), DropThing(hero=hero.id, thing=place))
    for trade in state.seen(Trade, seat):
        yield _for(hero, _on(msg("vazhno-buy"), trade), Buy(hero=hero.id, trade=trade.id))


def _gm_additions(state: State) -> Iterator[Offer]:
    token, ally = Goods(tokens=1), _default("ally")
    made: list[tuple[str, Command]] = [
        ("opponent", AddOpponent(name=_default("opponent"), tokens=2)),
        ("ally", AddAlly(name=ally, lines=((_suggested(state, "occupations", "occupation"),),))),
        ("threat", AddThreat(name=_default("threat"), consequence=_default("negative-line"))),
        ("fact", AddFact(name=_default("fact"))),
        ("quest", AddQuest(name=_default("quest"), reward=token)),
        ("reward", AddReward(name=_default("reward"), gives=Goods(money=10))),
        ("trade", OfferTrade(name=_default("trade"), gives=Goods(strengthening=True), price=Price(tokens=1))),
    ]
    for kind, command in made:
        yield Offer(msg("vazhno-offer-add", what=msg(f"vazhno-record-{kind}")), command)
    question = OfferChoice(question=_default("question"), alternatives=(_default("yes"), _default("no")))
    yield Offer(msg("vazhno-offer-choice"), question)
    yield Offer(msg("vazhno-ask-all"), AskRoll())
    yield Offer(msg("vazhno-ask-rest"), AskRoll(move="rest"))
    for doubt in range(4):
        if doubt != world_of(state).doubt:
            yield Offer(msg("vazhno-next-roll", doubt=doubt_label(doubt)), CallDoubt(doubt=doubt))


def _gm_on_characters(state: State, seat: Seat) -> Iterator[Offer]:
    movers = state.present(Mover)
    for mover in movers:
        if mover.unconscious:
            yield _for(mover, msg("vazhno-wake"), Wake(actor=mover.id))
        else:
            yield _for(mover, msg("vazhno-ask-roll"), AskRoll(actors=(mover.id,)))
        if isinstance(mover, Hero):
            yield _for(mover, msg("vazhno-award"), AwardToken(hero=mover.id))
        elif mover.scene is not None:
            yield _for(mover, msg("vazhno-take-along"), Accompany(ally=mover.id))
    for opponent in standing_foes(state, seat):
        for mover in movers:
            strike = Strike(opponent=opponent.id, targets=(mover.id,))
            yield _for(opponent, msg("vazhno-blow-harm", name=mover.name), strike)
            yield _for(opponent, msg("vazhno-blow-weaken", name=mover.name), replace(strike, blow="weaken"))
    for character in state.present(Character):
        if character.has_a_voice:
            yield _for(character, msg("vazhno-change-sides"), ChangeSides(character=character.id))


def _gm_on_story(state: State) -> Iterator[Offer]:
    for threat in state.present(Threat):
        lands = msg("vazhno-land")
        yield _for(threat, lands, LandThreat(threat=threat.id))
        for hero in state.present(Hero):
            yield _for(threat, _on(lands, hero), LandThreat(threat=threat.id, on=(hero.id,)))
    shaken = AddNegativeLine(text=_default("negative-line"))
    yield Offer(msg("vazhno-offer-add", what=msg("vazhno-sway-negative-down")), shaken)
    holders: list[Holder] = [world_of(state), *state.present(Mover)]
    for holder in holders:
        on = holder.id if isinstance(holder, Mover) else None
        for place, line in enumerate(holder.negative_lines):
            yield Offer(msg("vazhno-offer-erase", line=line.text), ClearNegativeLine(line=place, on=on))
    for quest in state.present(Quest):
        yield _for(quest, msg("vazhno-complete"), CompleteQuest(quest=quest.id))
    for reward in state.present(Reward):
        yield _for(reward, msg("vazhno-give-all"), GiveReward(reward=reward.id))
