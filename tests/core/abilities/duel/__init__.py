"""The least game with abilities: a d6 and a bonus against 4, and a wound for the target of a success."""

from typing import ClassVar, Literal

from stolik.core import (
    Actor,
    Clauses,
    Command,
    Currency,
    Data,
    DeedKind,
    Forecast,
    Game,
    GmCommand,
    Home,
    Id,
    Moment,
    Name,
    Offer,
    OpenRoll,
    Option,
    Outcome,
    Report,
    Settings,
    TagKind,
    Term,
    Vocabulary,
    Words,
    Working,
    ask_rules,
    carry_out,
    end_period,
    note_about,
    pass_time,
    replace,
    shown_to,
)

LEVELS = (Outcome("miss", "miss"), Outcome("hit", "hit"), Outcome("great", "great"))


class Gift(Data, omit_defaults=True):
    name: Name
    stowed: bool = False
    rules: Clauses = ()


class Fighter(Actor):
    playable: ClassVar[bool] = True

    wounds: int = 0
    grit: int = 3
    tricks: tuple[Name, ...] = ()
    gifts: tuple[Gift, ...] = ()
    blades: tuple[Gift, ...] = ()

    def bounds(self):
        return {"wounds": (0, 99), "grit": (0, 9)}


class Foe(Fighter):
    playable: ClassVar[bool] = False


def level(total):
    return "great" if total >= 7 else "hit" if total >= 4 else "miss"


def d6(dice):
    return dice(6)


def level_of(dice, plus, face):
    return level((face or dice(6)) + plus)


def total(terms):
    return sum(term.value for term in terms)


def wound(turn, by, victim, amount):
    turn.add(victim, Fighter.wounds, amount)
    carry_out(turn, ask_rules(turn.state, turn.fresh(victim), "hurt", other=by))


class Strike(Command):
    actor: Id
    target: Id
    way: Literal["cut", "thrust"] = "cut"
    blade: Literal["", "Knife"] = ""
    high: bool = False

    def check(self, state, seat):
        state.actor(Fighter, self.actor, seat)
        state.target(Fighter, self.target, seat)

    def _found(self, state, seat=None):
        actor, target = state.get(Fighter, self.actor), state.get(Fighter, self.target)
        return ask_rules(
            state, actor, "strike", [f"way:{self.way}"], other=target, using=self.blade, seat=seat
        )

    def forecast(self, state, seat):
        return Forecast(level_of, (self._found(state, seat).total("add") + self.high, 0), LEVELS)

    def run(self, turn):
        turn.amendable("high", "high", self.high)
        found, face = self._found(turn.state), turn.roll(d6).value
        terms = (Term("high", int(self.high)), *found.terms("add"))
        turn.note("strike")
        turn.outcome(level(face + total(terms)))
        turn.open(Striking(actor=self.actor, target=self.target, face=face, terms=terms, why=found.why()))
        carry_out(turn, found)


class Striking(OpenRoll):
    actor: Id
    target: Id
    face: int
    terms: tuple[Term, ...]
    why: tuple[Words, ...]

    def _found(self, state, moment="rolled"):
        actor, target = state.get(Fighter, self.actor), state.get(Fighter, self.target)
        return ask_rules(
            state, actor, moment, [f"level:{level(self.face + total(self.terms))}"], other=target
        )

    def options(self, state):
        yield from self._found(state).options(self)
        yield Option(self.actor, "accept", "accept", final=True)

    def price_tag(self, state, option, seat):
        return () if option.final else self._found(state).chosen(option).price(state)

    def forecast(self, state, option, seat):
        more = 0 if option.final else self._found(state).chosen(option).total("add")
        return Forecast(level_of, (total(shown_to(state, seat, self.terms)) + more, self.face), LEVELS)

    def answer(self, turn, option):
        state = turn.state
        if not option.final:
            applied = self._found(state).chosen(option)
            carry_out(turn, applied)
            terms = (*self.terms, Term(applied.label, applied.total("add")))
            turn.outcome(level(self.face + total(terms)))
            return replace(self, terms=terms)
        turn.log(self)
        if self.face + total(self.terms) >= 4:
            wound(turn, state.get(Fighter, self.actor), state.get(Fighter, self.target), 1)
        carry_out(turn, self._found(state, "outcome"))
        return None

    def report(self, state, seat):
        terms = shown_to(state, seat, self.terms)
        working = Working(terms=terms, total=self.face + total(terms))
        return Report(title="strike", workings=(working,), why=shown_to(state, seat, self.why))


class EndTurn(Command):
    actor: Id

    def check(self, state, seat):
        state.actor(Fighter, self.actor, seat)

    def run(self, turn):
        actor = turn.state.get(Fighter, self.actor)
        note_about(turn, actor, "done")
        pass_time(turn, "turn", actor)


class Wait(GmCommand):
    period: Literal["round", "dusk"]

    def run(self, turn):
        (end_period if self.period == "round" else pass_time)(turn, self.period)
        turn.note("time passes")


def _plain(*keys):
    return {key: key for key in keys}


CHANGES = ("wound", "steel", "effect", "end-effect", "remind")
WHOM = ("self", "target", "others")
WORDS = Vocabulary(
    game="duel",
    moments=(
        Moment("strike", tags=("way", "self"), deeds=("add", "remind"), spends=True),
        Moment("rolled", tags=("level", "self"), deeds=("add",), optional="always"),
        Moment(
            "outcome",
            tags=("level",),
            deeds=CHANGES,
            to=WHOM,
            spends=True,
            levels=("level:hit", "level:great"),
        ),
        Moment("hurt", tags=("self",), deeds=CHANGES, to=WHOM, spends=True, uses_for_each=True),
        Moment("use", tags=("self",), deeds=CHANGES, to=WHOM, optional="always"),
    ),
    tags=(
        TagKind(
            "way", _plain("cut", "thrust"), own=lambda one: _plain(*one.tricks), single=True, subject=True
        ),
        TagKind("level", _plain("miss", "hit", "great"), single=True),
        TagKind("self", _plain("wounded"), read=lambda state, one, other: ["wounded"] * bool(one.wounds)),
    ),
    deeds=(
        DeedKind("add", amount=(-9, 9)),
        DeedKind("wound", amount=(1, 3), run=lambda turn, it: wound(turn, it.owner, it.to, it.deed.amount)),
        DeedKind("steel", run=lambda turn, it: turn.set(it.to, Fighter.grit, min(9, it.to.wounds))),
    ),
    currencies=(
        Currency("grit", "Grit", counter="grit"),
        Currency("blood", "Wounds", counter="wounds", rises=True),
    ),
    periods=("turn", "round", "scene", "dusk"),
    homes=(
        Home(
            "gifts",
            barred=lambda state, one, gift: "stowed" if gift.stowed else None,
            new=lambda name: Gift(name=name),
            intangible=True,
        ),
        Home("blades", in_use=("strike",), moments=("strike", "hurt")),
    ),
    whom={"others": lambda state, one: [each for each in state.present(Fighter) if each.id != one.id]},
)


class Options(Settings, tag="settings"):
    pass


class Duel(Game):
    id = "duel"
    settings = Options
    records = (Fighter, Foe, Striking)
    commands = (Strike, EndTurn, Wait)
    rules = ()
    vocabulary = WORDS

    def view(self, state, seat):
        return Data()

    def offers(self, state, seat):
        yield from (Offer(period, Wait(period=period)) for period in ("round", "dusk"))
        fighters = state.seen(Fighter, seat)
        for one in fighters:
            yield Offer("done", EndTurn(actor=one.id))
            yield from (Offer("strike", Strike(actor=one.id, target=other.id)) for other in fighters[:2])


game = Duel()
