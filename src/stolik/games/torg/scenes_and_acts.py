"""A scene's kind and reality, and the start of an act."""

from msgspec import UNSET, UnsetType

from stolik.core import GmCommand, Id, Report, Scene, Turn, begin_act, end_period, joined, msg, set_given
from stolik.games.torg.abilities.numbers import raised
from stolik.games.torg.abilities.sight import forget_sights
from stolik.games.torg.cards import cosm_cards, destiny_deck
from stolik.games.torg.characters.character import ACT_POSSIBILITIES, Hero
from stolik.games.torg.combat.rounds import end_fight
from stolik.games.torg.growth.campaign import campaign_of
from stolik.games.torg.growth.experience import award
from stolik.games.torg.reality.axioms import Axioms
from stolik.games.torg.reality.cosms import COSM_LABELS, Cosm, set_reality
from stolik.games.torg.records import Clock, Grip, Light, Zone, clock_of


class SetZone(GmCommand):
    """Set a scene's kind and reality; by default, the open scene's. What is left out stays as it is.

    A `cosm` brings its axioms, unless others are given.
    """

    scene: Id | None = None
    dramatic: bool | None = None
    axioms: Axioms | None = None
    grip: Grip | None = None
    cosm: Cosm | UnsetType | None = UNSET
    light: Light | None = None

    def run(self, turn: Turn) -> None:
        zone = turn.state.find(Zone, self.scene or turn.state.scene.id, turn.seat)
        was_lit = zone.light == "lit"
        zone = set_reality(
            turn, set_given(turn, zone, self, "dramatic", "grip", "light"), self.cosm, self.axioms
        )
        kind = msg("torg-scene-dramatic" if zone.dramatic else "torg-scene-standard")
        cosm = [COSM_LABELS[zone.cosm]] if zone.cosm else []
        light = () if was_lit and zone.light == "lit" else (msg(f"torg-light-{zone.light}"),)
        said = msg(
            "about", name=zone.label, what=joined((kind, *cosm, msg(f"torg-grip-{zone.grip}"), *light))
        )
        turn.note(said, to=None if zone.id == turn.state.scene.id else ())


class NextAct(GmCommand):
    """Start an act. The living heroes are healed and connected, with three Possibilities and a new hand.

    With `experience`, those who are here earn what an act is worth.
    """

    experience: bool = False

    def run(self, turn: Turn) -> None:
        clock, campaign = clock_of(turn.state), campaign_of(turn.state)
        if campaign.deals_each_act:
            cosm_cards.gather(turn)
        turn.add(clock, Clock.act, 1)
        title = msg("torg-act", act=turn.fresh(clock).act)
        turn.note(Report(title=title, lines=(msg("torg-act.text"),), rules=("possibility", "destiny-hand")))
        begin_act(turn)
        if self.experience:
            award(turn, destiny_deck.party(turn.state), campaign.prices.per_act)
        end_period(turn, "act")
        for hero in turn.state.all(Hero):
            destiny_deck.discard_all(turn, hero)
            if hero.status != "dead" and not hero.gone:
                gain = raised(turn.state, hero, "possibilities")
                turn.set(hero, Hero.possibilities, min(99, max(0, ACT_POSSIBILITIES + gain)))
                turn.set(hero, Hero.wounds, 0)
                turn.set(hero, Hero.disconnected, False)
                turn.set(hero, Hero.dealt, False)
        end_scene(turn, turn.state.scene)


def end_scene(turn: Turn, ended: Scene) -> None:
    end_fight(turn, ended)
    forget_sights(turn)
