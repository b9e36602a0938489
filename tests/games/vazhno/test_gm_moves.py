import pytest

from stolik.core import GM_SEAT, LIBRARY, Forbidden, Scene
from stolik.core.piece_commands import Conceal, Copy, Remove
from stolik.core.scene_commands import AddPack, NextScene
from stolik.games.vazhno import game
from stolik.games.vazhno.calls import Strike
from stolik.games.vazhno.cast import Accompany, AddAlly, ChangeSides, RateOpponent, Speak
from stolik.games.vazhno.characters import Ally, Hero, Opponent
from stolik.games.vazhno.facts import AddFact, ChangeScene, OfferChoice
from stolik.games.vazhno.lines import Line, NegativeLine
from stolik.games.vazhno.moves import Act, Attack, Move, Rest, Talk
from stolik.games.vazhno.rewards import AddQuest
from stolik.games.vazhno.setting import AddToSetting, DropFromSetting
from stolik.games.vazhno.sheets import Describe, WriteLine
from stolik.games.vazhno.story import Fact, Goods, Quest, Reward, Threat, world_of
from stolik.games.vazhno.threats import AddNegativeLine, AddThreat, ClearNegativeLine, LandThreat
from stolik.i18n import LANGUAGES, Translations
from stolik.testing import Sandbox


@pytest.mark.rule("vazhno", "gm-never-rolls")
def test_nothing_that_the_gm_is_offered_rolls_a_die(table):
    orc = table.foe(6)
    table.do(AddAlly(name="Smith", lines=(("smith",),)))
    for offer in table.offers(GM_SEAT):
        assert not isinstance(offer.command, Move)
        table.fork().do(offer.command, dice=[])
    table.gm_refused(Act(actor=orc.id), "gm-never-rolls")


@pytest.mark.rule("vazhno", "gm-opponent")
@pytest.mark.parametrize(
    ("lines", "tokens", "rank", "held"),
    [
        ((("red", "dragon"),), 0, "minion", 1),
        ((("orc",), ("berserk",)), 0, "mob", 2),
        ((("a",), ("b",), ("c",)), 0, "enemy", 6),
        ((("a", "b", "c"),) * 3, 0, "enemy", 9),
        ((), 1, "minion", 1),
        ((), 2, "mob", 2),
        ((), 3, "mob", 3),
        ((), 8, "enemy", 8),
    ],
)
def test_lines_or_one_number_give_the_rank(table, lines, tokens, rank, held):
    foe = table.foe(tokens, lines=lines)
    assert (foe.rank, foe.tokens, foe.loot) == (rank, held, held)


def test_only_an_enemy_talks_gives_quests_and_becomes_an_ally(table):
    mob = table.foe(2)
    for command in (
        Speak(character=mob.id, text="Hi"),
        AddQuest(name="Q", giver=mob.id),
        ChangeSides(character=mob.id),
    ):
        table.gm_refused(command, "gm-opponent")
    table.do(RateOpponent(opponent=mob.id, rank="enemy"))
    table.do(Speak(character=mob.id, text="Peace!"))
    table.do(ChangeSides(character=mob.id))
    assert (table.names(Opponent), table.names(Ally)) == ([], ["Orc"])
    assert "Orc: “Peace!”" in table.log(table.ann)


def test_a_copy_of_a_wounded_opponent_is_whole(table):
    mob = table.foe(2)
    table.play(Attack(actor="aya", targets=(mob.id,)), [6, 6])
    table.do(Copy(piece=mob.id))
    assert table.newest(Opponent).tokens == 2


@pytest.mark.rule("vazhno", "gm-chance-to-react")
def test_a_blow_waits_and_a_mobs_first_is_never_unavoidable(table):
    mob, enemy = table.foe(2), table.foe(6)
    sure = Strike(opponent=mob.id, targets=("aya",), unavoidable=True)
    table.gm_refused(sure, "gm-chance-to-react")
    table.do(Strike(opponent=mob.id, targets=("aya",)))
    assert table.aya.tokens == 6
    table.answer("suffer", table.ann)
    table.do(sure)
    table.do(Strike(opponent=enemy.id, targets=("aya",), unavoidable=True))
    assert (table.aya.tokens, table.rolls) == (3, [])


@pytest.mark.rule("vazhno", "gm-chance-to-react")
def test_a_blow_ends_when_its_striker_is_defeated(table):
    imp, orc = table.foe(1, "Imp"), table.foe(2)
    for striker in (imp, orc):
        table.do(Strike(opponent=striker.id, targets=("bor",)))
    table.play(Attack(actor="aya", targets=(imp.id,)), [6, 6])
    assert ([call.opponent for call in table.rolls], table.bor.tokens) == ([orc.id], 6)
    assert "Withdrawn: Imp" in table.log(table.bob)
    table.undo()
    assert [call.opponent for call in table.rolls] == [imp.id, orc.id]


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize("leave", [lambda who: Remove(piece=who), lambda who: ChangeSides(character=who)])
def test_a_blow_ends_when_its_striker_leaves(table, leave, secret):
    enemy = table.foe(6)
    table.do(Strike(opponent=enemy.id, targets=("aya",), secret=secret))
    table.do(leave(enemy.id))
    assert (table.rolls, "Withdrawn" in table.log(table.ann)) == ([], not secret)


def test_a_hidden_opponent_strikes_unnamed(table):
    table.do(Strike(opponent=table.foe(1, "Assassin", hidden=True).id, targets=("aya",)))
    assert "Assassin" not in table.log(table.ann) + repr(table.view(table.ann))


@pytest.mark.rule("vazhno", "gm-threat")
@pytest.mark.parametrize("serious", [False, True])
def test_a_threat_that_lands_leaves_its_line(table, serious):
    table.do(AddThreat(name="Acid", consequence="burnt", serious=serious))
    table.do(LandThreat(threat=table.newest(Threat).id, on=("aya",)))
    assert table.aya.negative_lines == (NegativeLine(text="burnt", permanent=serious),)
    assert table.names(Threat) == []


@pytest.mark.rule("vazhno", "negative-lines")
def test_negative_lines_weaken_where_they_apply_and_rest_clears_the_temporary(table):
    table.do(AddNegativeLine(text="blinded", on=("aya",)))
    table.do(AddNegativeLine(text="plague", permanent=True))
    for spared, balance in (((), -2), ((1,), -1), ((0, 1), 0)):
        table.do(Act(actor="aya", spared=spared), table.ann)
        assert table.attempt_open.reckoning.balance == balance
        table.answer("accept", table.ann)
    assert table.aya.pool == 6
    table.do(Rest(actor="aya"), table.ann)
    assert (table.aya.negative_lines, len(world_of(table.state).negative_lines)) == ((), 1)
    table.do(ClearNegativeLine(line=0))
    assert world_of(table.state).negative_lines == ()


@pytest.mark.rule("vazhno", "gm-ally")
def test_any_player_rolls_for_an_ally_but_not_for_an_extra(table):
    table.do(AddAlly(name="Passer-by"))
    table.refuses(Act(actor=table.newest(Ally).id), "gm-ally")
    table.do(AddAlly(name="Smith", lines=(("burly", "smith"),)))
    smith, orc = table.newest(Ally), table.foe(6)
    for seat in (table.ann, table.bob):
        table.play(Attack(actor=smith.id, targets=(orc.id,), lines=(0,)), [1, 6, 6], seat)
    assert table.fresh(orc).tokens == 4
    table.do(ChangeSides(character=smith.id))
    assert (table.newest(Opponent).rank, table.names(Ally)) == ("enemy", ["Passer-by"])


@pytest.mark.rule("vazhno", "gm-fact")
def test_a_fact_is_told_and_changes_no_dice(table):
    table.do(AddFact(name="It is pitch dark"))
    assert "It is pitch dark" in table.log(table.bob)
    table.do(Act(actor="aya"), table.ann, [3, 4])


@pytest.mark.rule("vazhno", "gm-choice")
def test_the_option_chosen_becomes_a_fact(table):
    table.do(OfferChoice(question="Whom to save?", alternatives=("The king", "The cook")))
    table.answer("choose:1", table.bob)
    assert (table.names(Fact), table.rolls) == (["The cook"], [])


@pytest.mark.rule("vazhno", "gm-scene")
def test_what_ends_with_a_scene_and_what_goes_on(table):
    table.foe(2)
    table.edit(table.aya, strengthened=1, weakened=2)
    for command in (AddThreat(name="Trap"), AddThreat(name="Plot", serious=True), AddQuest(name="Cure")):
        table.do(command)
    for name in ("Stays", "Follows"):
        table.do(AddAlly(name=name))
    table.do(Accompany(ally=table.newest(Ally).id))
    table.do(NextScene())
    assert [table.names(kind) for kind in (Opponent, Threat, Quest, Ally)] == [
        [],
        ["Plot"],
        ["Cure"],
        ["Follows"],
    ]
    assert (table.aya.strengthened, table.aya.weakened) == (0, 0)


def test_a_piece_written_anew_keeps_its_place_and_its_secrecy(table):
    table.do(AddThreat(name="Trap"))
    trap = table.newest(Threat)
    table.do(Conceal(piece=trap.id, hidden=True))
    table.do(AddThreat(replaces=trap.id, name="Trap", serious=True))
    assert [(threat.serious, threat.hidden) for threat in table.state.all(Threat)] == [(True, True)]


@pytest.mark.rule("vazhno", "setting")
def test_everyone_adds_to_the_setting(table):
    table.do(AddToSetting(part="origins", text="wookiee"), table.ann)
    table.do(AddToSetting(part="serious-threats", text="Plague"), table.bob)
    table.do(AddToSetting(part="scenes", text="The docks"), table.bob)
    assert table.own(table.bob).suggestions["origins"] == ["wookiee"]
    assert (table.newest(Threat).scene, table.newest(Threat).serious) == (LIBRARY, True)
    assert table.newest(Scene).title == "The docks"
    with pytest.raises(Forbidden):
        table.do(DropFromSetting(part="origins", text="wookiee"), table.ann)
    table.do(DropFromSetting(part="origins", text="Wookiee"))
    assert table.own(table.bob).suggestions["origins"] == []


@pytest.mark.parametrize("pack", ["sample", "cyberpunk"])
def test_each_setting_is_a_whole_adventure_in_four_languages(table, pack):
    state = Sandbox(game, pack).state
    assert len(state.all(Hero)) >= 5
    assert all(hero.tokens == hero.pool for hero in state.all(Hero))
    assert all(state.all(kind) for kind in (Ally, Threat, Reward, Fact))
    assert state.present(Opponent)
    assert state.present(Quest)
    for name in [piece.name for kind in (Hero, Opponent, Threat) for piece in state.all(kind)]:
        assert isinstance(name, Translations)
        assert all(getattr(name, language) for language in LANGUAGES)
    table.do(AddPack(pack=pack))
    assert all(table.own(table.ann).suggestions.values())


def test_a_hidden_allys_rolls_are_the_gms_alone(table):
    table.do(AddAlly(name="Spy", lines=(("royal", "informer"),), hidden=True))
    spy = table.newest(Ally).id
    table.do(Strike(targets=(spy,)))
    assert table.options(table.ann) == []
    table.answer("roll:0", dice=[1, 1, 1])
    assert [option for option in table.options(table.ann) if not option.startswith("help")] == []
    assert "informer" not in table.log(table.ann) + repr(table.view(table.ann))
    table.answer("accept")
    table.do(ChangeScene(actor=spy, fact="The door is ajar"))
    assert table.options(table.ann) == ["agree", "refuse"]
    for _ in range(2):
        table.answer("agree")
    assert (table.names(Fact), table.newest(Ally).tokens) == (["The door is ajar"], 0)


def test_an_extra_who_is_given_a_line_gets_its_tokens(table):
    table.do(AddAlly(name="Passer-by"))
    table.do(WriteLine(character=table.newest(Ally).id, words=("retired", "guard")))
    assert (table.newest(Ally).tokens, table.newest(Ally).unconscious) == (2, False)


def test_opponents_that_failures_bring_in_can_be_told_apart(table):
    for _ in range(2):
        table.play(Talk(actor="aya"), [1, 1])
        table.answer("opponent", text="Guard")
    assert table.names(Opponent) == ["Guard", "Guard 2"]


@pytest.mark.parametrize("cost", ["threat", "opponent"])
def test_what_a_secret_roll_brings_in_is_hidden(table, cost):
    table.play(Talk(actor="aya", secret=True), [1, 1], GM_SEAT)
    table.answer(cost, text="Eavesdropper")
    assert "Eavesdropper" in repr(table.view())
    assert "Eavesdropper" not in repr(table.view(table.ann))


def test_a_threat_that_is_no_longer_serious_ends_with_the_scene(table):
    table.do(AddThreat(name="Plot", serious=True))
    table.do(NextScene())
    table.do(AddThreat(replaces=table.newest(Threat).id, name="Plot"))
    table.do(NextScene())
    assert table.names(Threat) == []


def test_what_an_edit_leaves_alone_keeps_its_translations(table):
    fog, hero = Translations("fogbound", "в тумане"), Translations("hero", "герой")
    quest = table.put(Quest(name="Bell", text=fog, clears=fog, reward=Goods(line=hero, thing=hero)))
    table.do(
        AddQuest(replaces=quest.id, name="Bell", text="в тумане", reward=Goods(line="герой", thing="Меч"))
    )
    quest = table.fresh(quest)
    assert (quest.text, quest.clears, quest.reward) == (fog, "", Goods(line=hero, thing="Меч"))

    table.edit(table.aya, description=fog, lines=(Line(words=(fog, hero)),))
    table.do(WriteLine(character="aya", line=0, words=("герой", "дня")), table.ann)
    table.do(Describe(character="aya", description="fogbound"), table.ann)
    assert (table.aya.lines[0].words, table.aya.description) == ((hero, "дня"), fog)


@pytest.mark.rule("vazhno", "gm-chance-to-react")
def test_each_hero_has_a_chance_against_a_minions_first_blow(table):
    imp = table.foe(1)
    table.do(Strike(opponent=imp.id, targets=("aya",)))
    for targets in (("bor",), ("aya", "bor")):
        table.gm_refused(Strike(opponent=imp.id, targets=targets, unavoidable=True), "gm-chance-to-react")
    table.do(Strike(opponent=imp.id, targets=("bor",)))
    table.do(Strike(opponent=imp.id, targets=("aya", "bor"), unavoidable=True))
    assert (table.aya.tokens, table.bor.tokens) == (5, 5)
    table.do(Copy(piece=imp.id))
    twin = Strike(opponent=table.newest(Opponent).id, targets=("aya",), unavoidable=True)
    table.gm_refused(twin, "gm-chance-to-react")


def standing(table, foe):
    foe = table.fresh(foe)
    return foe.rank, foe.tokens, foe.loot


@pytest.mark.rule("vazhno", "gm-opponent")
def test_rank_and_tokens_follow_the_lines_as_they_are_written(table):
    foe = table.foe(0, lines=(("orc",),))
    table.do(WriteLine(character=foe.id, words=("berserk",)))
    assert standing(table, foe) == ("mob", 2, 2)
    table.play(Attack(actor="aya", targets=(foe.id,)), [6, 6])
    table.do(WriteLine(character=foe.id, words=tuple("abcde")))
    assert standing(table, foe) == ("enemy", 6, 7)
    for _ in range(2):
        table.do(WriteLine(character=foe.id, line=0))
    assert standing(table, foe) == ("minion", 1, 1)


@pytest.mark.rule("vazhno", "gm-opponent")
def test_what_the_gm_has_set_stays(table):
    tough, rated = table.foe(4, lines=(("troll",),)), table.foe(0, lines=(("orc",),))
    table.do(RateOpponent(opponent=rated.id, rank="enemy"))
    for foe in (tough, rated):
        table.do(WriteLine(character=foe.id, words=("brute",)))
    assert (standing(table, tough), standing(table, rated)) == (("mob", 4, 4), ("enemy", 6, 6))


@pytest.mark.rule("vazhno", "gm-opponent")
@pytest.mark.parametrize("tokens", [6, 9])
def test_changing_sides_keeps_the_pool_and_the_gms_notes(table, tokens):
    table.do(ChangeSides(character=table.edit(table.foe(tokens), gm_notes="A spy").id))
    ally = table.newest(Ally)
    assert (ally.pool, ally.tokens, ally.gm_notes) == (tokens, tokens, "A spy")
    table.do(ChangeSides(character=ally.id))
    enemy = table.newest(Opponent)
    assert (*standing(table, enemy), enemy.gm_notes) == ("enemy", tokens, tokens, "A spy")


@pytest.mark.rule("vazhno", "gm-threat")
@pytest.mark.parametrize("permanent", [False, True])
def test_the_gm_chooses_whether_a_serious_threats_line_is_permanent(table, permanent):
    table.do(AddThreat(name="Plague", consequence="sick", serious=True))
    table.do(LandThreat(threat=table.newest(Threat).id, on=("aya",), permanent=permanent))
    table.do(Rest(actor="aya"), table.ann)
    assert bool(table.aya.negative_lines) == permanent


def test_a_threat_with_no_consequence_says_that_it_leaves_none(table):
    table.do(AddThreat(name="Rain"))
    table.do(LandThreat(threat=table.newest(Threat).id, on=("aya",)))
    assert "leaves no negative line" in table.log(table.ann)
