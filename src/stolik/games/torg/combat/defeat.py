"""Taking harm, the Defeat test of a hero past the Wound limit, and the injuries that it leaves."""

from collections.abc import Iterator
from typing import ClassVar

from stolik.core import Id, OpenRoll, Option, Report, Seat, State, Turn, Words, msg, replace
from stolik.games.torg.abilities.numbers import as_known
from stolik.games.torg.arms.house_numbers import attack_numbers
from stolik.games.torg.characters.character import Character, Hero, tell, tell_numbers
from stolik.games.torg.characters.traits import ATTRIBUTES, LABELS
from stolik.games.torg.combat.damage_table import BY_THE_TABLE, NO_HARM, Harm, Impact, harm_words
from stolik.games.torg.combat.shock import take_shock
from stolik.games.torg.combat.stymied_vulnerable import inflict
from stolik.games.torg.powers.concentration import disturb
from stolik.games.torg.records import zone_of
from stolik.games.torg.skill_tests.action_total import basis_of, plain_part
from stolik.games.torg.skill_tests.charts import SUCCESSES
from stolik.games.torg.skill_tests.open_test import OpenTest
from stolik.games.torg.skill_tests.starting import RollDue


def suffer(turn: Turn, target: Character, harm: Harm, impact: Impact = BY_THE_TABLE) -> None:
    if harm == NO_HARM:
        return
    if not turn.quiet:
        tell_numbers(turn, target, "torg-takes", harm=harm_words(harm))
    if harm.wounds and turn.add(target, Character.wounds, harm.wounds) < harm.wounds:
        turn.set(target, Character.status, "defeated")
        spared = impact.non_lethal and attack_numbers(turn.state).non_lethal_spares
        tell(turn, target, "torg-knocked-out" if spared else "torg-is-defeated")
        if target.playable and not spared:
            turn.open(DefeatDue(hero=target.id))
    take_shock(turn, target, harm.shock)
    if impact.stagger and turn.fresh(target).status == "standing":
        inflict(turn, target, "stymied")
    disturb(turn, target)


class DefeatDue(RollDue):
    """A Defeat test that waits for the player to roll it, whoever settled the hit."""

    def options(self, state: State) -> Iterator[Option]:
        hero = state.get(Hero, self.hero)
        if hero.status == "defeated" and not hero.gone:
            yield Option(self.hero, "roll", waits=True, primary=True)

    def test(self, state: State) -> "Defeat":
        hero = state.get(Hero, self.hero)
        played = as_known(state, hero)
        lower = "strength" if played.strength <= played.spirit else "spirit"
        # The Wounds that felled the hero count, whatever has been healed since.
        fallen = replace(hero, wounds=hero.wound_limit)
        return Defeat(actor=hero.id, parts=(plain_part(basis_of(fallen, lower, zone_of(state))),))

    def report(self, state: State, seat: Seat) -> Report:
        title = msg("torg-defeat-test", name=state.get(Hero, self.hero).name_for(seat))
        return Report(title=title, lines=(msg("torg-defeat-stakes"),), rules=("defeat", "wounds"))


class Defeat(OpenTest):
    slugs: ClassVar[tuple[str, ...]] = ("defeat",)
    title_id: ClassVar[str] = "torg-defeat-test"
    occasion: ClassVar[tuple[str, ...]] = ("action:defeat",)

    def has_lapsed(self, state: State) -> bool:
        hero = state.get(Hero, self.actor)
        return hero.gone or hero.status != "defeated"

    def remarks(self, state: State, seat: Seat) -> Iterator[Words]:
        yield from super().remarks(state, seat)
        yield msg(f"torg-defeat-means-{'failure' if self.mishap else self.level(state)}")

    def conclude(self, turn: Turn, option: Option) -> None:
        hero, level = turn.state.get(Hero, self.actor), self.level(turn.state)
        if not SUCCESSES[level]:
            turn.set(hero, Hero.status, "dead")
            tell(turn, hero, "torg-dies")
        elif level != "outstanding":
            turn.open(Injury(hero=hero.id, lasting=level == "standard"))


class Injury(OpenRoll):
    hero: Id
    lasting: bool

    def options(self, state: State) -> Iterator[Option]:
        hero = state.get(Hero, self.hero)
        for attribute in ATTRIBUTES:
            if getattr(hero, attribute) > 1 and not hero.gone and hero.status != "dead":
                label = msg("torg-lower", attribute=LABELS[attribute], score=getattr(hero, attribute) - 1)
                yield Option(hero.id, f"injury:{attribute}", label, final=True)

    def answer(self, turn: Turn, option: Option) -> None:
        hero = turn.state.get(Hero, self.hero)
        attribute = next(attribute for attribute in ATTRIBUTES if attribute == option.which)
        turn.add_named(hero.id, attribute, -1)
        if not self.lasting:
            turn.set(hero, Hero.injuries, (*hero.injuries, attribute))
        tell(turn, hero, "torg-injured", attribute=LABELS[attribute])

    def report(self, state: State, seat: Seat) -> Report:
        return Report(
            title=msg("torg-injury", name=state.get(Hero, self.hero).name_for(seat)),
            lines=(msg(f"torg-defeat-means-{'standard' if self.lasting else 'good'}"),),
            rules=("defeat",),
        )


def heal_injuries(turn: Turn, hero: Hero) -> None:
    for attribute in hero.injuries:
        turn.add_named(hero.id, attribute, 1)
    turn.set(hero, Hero.injuries, ())
    tell(turn, hero, "torg-injuries-heal")
