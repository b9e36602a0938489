"""Advancement: earning a word, and writing it as a refinement or a new line."""

from stolik.core import Command, Id, Refusal, Seat, State, Term, Turn, line_at, msg, note_about, replace
from stolik.games.vazhno.characters.editing import add_line, check_bond, rewrite_line
from stolik.games.vazhno.characters.lines import WORD_LIMIT, Line, line_kind
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.phrases import OptionalPhrase, Phrase, check_written
from stolik.games.vazhno.records import LINE_LIMIT, Place, TableOptions, check_room

_A_WORD = (Term(msg("vazhno-counter-earned_words"), 1),)


def advance(turn: Turn, hero: Hero) -> None:
    """Earn a word for holding twice the pool."""
    earned, held = 0, hero.tokens
    while hero.tokens >= hero.next_word_at and turn.add(hero, Hero.earned_words, 1):
        earned += 1
        if turn.state.one(TableOptions).advancement == "reset":
            turn.add(hero, Hero.tokens, turn.fresh(hero).pool - hero.tokens)
        hero = turn.fresh(hero)
    if earned:
        note_about(turn, hero, msg("vazhno-earns-words", words=earned))
    if hero.tokens != held:
        note_about(turn, hero, msg("vazhno-tokens-reset", before=held, after=hero.tokens), numbers=True)


def _check_earned(hero: Hero) -> None:
    if not hero.earned_words:
        raise Refusal(msg("vazhno-error-no-word", name=hero.name), rule="advancement")


class Refine(Command):
    """Add a word to a line, in front of it or `after` it: the refinement that is owed, or an earned word."""

    hero: Id
    line: Place
    word: Phrase
    after: bool = False

    def check(self, state: State, seat: Seat) -> None:
        hero = state.own(Hero, self.hero, seat)
        line = line_at(hero.lines, self.line)
        check_written(self.word)
        check_room(line.words, WORD_LIMIT)
        if not line.owed:
            _check_earned(hero)

    def price_tag(self, state: State, seat: Seat) -> tuple[Term, ...]:
        return () if state.get(Hero, self.hero).lines[self.line].owed else _A_WORD

    def run(self, turn: Turn) -> None:
        hero = turn.state.get(Hero, self.hero)
        line = hero.lines[self.line]
        words = (*line.words, self.word) if self.after else (self.word, *line.words)
        rewrite_line(turn, hero, self.line, replace(line, words=words, owed=False))
        if not line.owed:
            turn.add(hero, Hero.earned_words, -1)


class AddLine(Command):
    """Start a line with an earned word. A `bond` names the hero or ally who may then be passed tokens."""

    hero: Id
    word: Phrase
    kind: OptionalPhrase = ""
    bond: Id | None = None

    def check(self, state: State, seat: Seat) -> None:
        hero = state.own(Hero, self.hero, seat)
        check_written(self.word)
        _check_earned(hero)
        check_room(hero.lines, LINE_LIMIT)
        check_bond(state, hero.id, self.bond, seat)

    def price_tag(self, state: State, seat: Seat) -> tuple[Term, ...]:
        return _A_WORD

    def run(self, turn: Turn) -> None:
        hero = turn.state.get(Hero, self.hero)
        add_line(turn, hero, Line(words=(self.word,), kind=line_kind(self.kind, self.bond), bond=self.bond))
        turn.add(hero, Hero.earned_words, -1)
