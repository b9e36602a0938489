"""The party's choice when no hero has a token left."""

from stolik.core import ONLOOKER, Command, Refusal, Seat, State, Turn, msg, translated
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.gm_moves.new_pieces import bring_in
from stolik.games.vazhno.gm_moves.threats import Threat
from stolik.games.vazhno.player_moves.rest import check_not_busy, rest


def all_down(state: State) -> bool:
    heroes = state.seen(Hero, ONLOOKER)
    return bool(heroes) and all(not hero.tokens and (hero.unconscious or hero.woke) for hero in heroes)


class _WhenAllAreDown(Command):
    def check(self, state: State, seat: Seat) -> None:
        if not all_down(state):
            raise Refusal(msg("vazhno-error-not-all-down"), rule="all-down")
        for hero in state.seen(Hero, ONLOOKER):
            check_not_busy(state, hero, "all-down")


class RallyParty(_WhenAllAreDown):
    """Rest the fallen party, who wake to a serious threat."""

    def run(self, turn: Turn) -> None:
        turn.note(msg("vazhno-party-rallies"))
        for hero in turn.state.seen(Hero, ONLOOKER):
            rest(turn, turn.set(hero, Hero.unconscious, False))
        name = translated(msg("vazhno-threat-after-defeat"))
        bring_in(turn, Threat(name=name, serious=True, scene=turn.state.scene.id))


class RetireParty(_WhenAllAreDown):
    """Retire the fallen party: they stop being important, and the players make new heroes."""

    def run(self, turn: Turn) -> None:
        turn.note(msg("vazhno-party-retires"))
        for hero in turn.state.seen(Hero, ONLOOKER):
            turn.set(hero, Hero.gone, True)
