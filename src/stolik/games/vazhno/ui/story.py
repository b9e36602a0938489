"""Facts, threats, quests, rewards and trades, as they are read and settled."""

from stolik.core import Button, Command, Part, Piece, Seat, State, Text, Words, button, msg, replace
from stolik.games.vazhno.characters.sheet import Hero, Mover
from stolik.games.vazhno.gm_moves.quests import CompleteQuest, Quest
from stolik.games.vazhno.gm_moves.rewards import GiveReward, Reward
from stolik.games.vazhno.gm_moves.threats import LandThreat, Threat
from stolik.games.vazhno.ui.shared import Mark, Named, named
from stolik.games.vazhno.ui.view import story_view


class StoryText(Part):
    """`parts` are a quest's, each with whether it is behind the party."""

    marks: tuple[Mark, ...]
    by: Words
    text: Words
    gives: tuple[Words, ...]
    price: tuple[Words, ...]
    parts: tuple[tuple[Words, bool], ...]


class Landing(Part):
    """The form with which a threat comes true."""

    id: str
    button: Button
    movers: Named
    consequence: Text
    serious: bool


class RipeQuest(Part):
    """The offer to complete a quest whose threats and opponents are gone."""

    id: str
    name: Text
    gives: tuple[Words, ...]
    payout: Part


class Payout(Part):
    """The form that completes a quest or gives a reward. With none `chosen`, it is for all the heroes."""

    id: str
    button: Button
    heroes: Named
    chosen: tuple[str, ...]
    in_vain: Words


def story_marks(state: State, seat: Seat, piece_id: str) -> tuple[Mark, ...]:
    shown = story_view(state, piece_id, seat)
    label = msg("vazhno-ui-serious" if shown.serious else f"vazhno-record-{shown.kind}")
    kind = Mark(label=label, tone="bad" if state.maybe(Threat, piece_id) else "accent")
    if shown.ripe:
        return kind, Mark(label=msg("vazhno-ui-ripe"), tone="good")
    return (kind, Mark(label=msg("vazhno-ui-settled"), tone="good")) if shown.settled else (kind,)


def story_text(state: State, seat: Seat, piece_id: str) -> Part:
    shown = story_view(state, piece_id, seat)
    leaves = shown.text and state.maybe(Threat, piece_id)
    return StoryText(
        marks=story_marks(state, seat, piece_id),
        by=shown.by,
        text=msg("vazhno-ui-leaves", line=shown.text) if leaves else shown.text,
        gives=shown.gives,
        price=shown.price,
        parts=shown.parts,
    )


def settling(state: State, seat: Seat, piece_id: str) -> Part | None:
    """The GM's form that brings a threat, a quest or a reward to its end."""
    command: Command
    match state.get(Piece, piece_id):
        case Threat() as threat:
            return _landing(state, seat, threat)
        case Quest():
            label, command = msg("vazhno-complete"), CompleteQuest(quest=piece_id)
        case Reward() as reward if state.on_stage(reward):
            label, command = msg("vazhno-ui-give"), GiveReward(reward=piece_id)
        case _:
            return None
    heroes = state.present(Hero)
    # One hero with no room for the goods must not keep them from the others.
    able = (hero.id for hero in heroes if replace(command, heroes=(hero.id,)).allowed(state, seat))
    chosen = () if command.allowed(state, seat) else tuple(able)
    if not (settles := button(state, seat, label, replace(command, heroes=chosen))):
        return None
    in_vain = story_view(state, piece_id, seat).in_vain
    return Payout(id=piece_id, button=settles, heroes=named(heroes), chosen=chosen, in_vain=in_vain)


def ripe_quests(state: State, seat: Seat) -> list[Part]:
    ripe = [quest for quest in state.present(Quest) if story_view(state, quest.id, seat).ripe]
    return [
        RipeQuest(id=quest.id, name=quest.name, gives=story_view(state, quest.id, seat).gives, payout=payout)
        for quest in ripe
        if (payout := settling(state, seat, quest.id))
    ]


def _landing(state: State, seat: Seat, threat: Threat) -> Part | None:
    if not (lands := button(state, seat, msg("vazhno-land"), LandThreat(threat=threat.id))):
        return None
    movers = named(state.present(Mover))
    return Landing(
        id=threat.id, button=lands, movers=movers, consequence=threat.consequence, serious=threat.serious
    )
