"""The TV: a stage with the scene's words, the party, the foes and the dice."""

from itertools import islice

from msgspec.structs import replace

from stolik.core import Actor, Game, Outcome, Part, Seat, Standing, State, Words, remembered
from stolik.core.model.groups import groups_of
from stolik.web.pages.parts import log, rolls
from stolik.web.pages.parts.abilities import in_play
from stolik.web.pages.parts.alike import Alike, alike
from stolik.web.pages.parts.notebook.clocks import dials
from stolik.web.pages.parts.notebook.last_time import previously
from stolik.web.pages.parts.scenery.board import Board, board
from stolik.web.pages.parts.scenery.portraits import Likeness, is_of_the_party, likeness_of
from stolik.web.pages.parts.scenery.shown import exhibit
from stolik.web.pages.render.context import PageContext
from stolik.web.pages.render.game_screens import GameTemplate, screens_of
from stolik.web.pages.render.stories import Story

_MOST_ACROSS = 5
_MOST_DETAILED = 6
_MOST_ROWS = 8
_MOST_ROLLS = 6
_MOST_PASSAGES = 12
_MOST_SUMS_BESIDE_A_ROLL = 4
_LINES = 2


class Narration(Part):
    table: str
    title: Words
    text: Words


class Member(Part):
    """One of the party. `face` is the game's."""

    id: str
    name: Words
    likeness: Likeness
    standing: Standing
    face: Part | None
    effects: Part | None


class Party(Part):
    across: int
    members: tuple[Member, ...]


class FoeGroup(Part):
    """It has the game's `numbers`, as far as all may know them, unless the scene is crowded."""

    id: str
    name: Words
    likeness: Likeness
    standings: tuple[Standing, ...]
    numbers: tuple[Alike, ...]
    effects: Part | None


class Foes(Part):
    groups: tuple[FoeGroup, ...]


class Result(Part):
    """The last dice that fell, with what came of them."""

    id: str
    title: Words
    author: Words
    passages: tuple[log.Passage, ...]


class Spotlight(Part):
    """`more` counts the open rolls that there is no room for."""

    cards: tuple[rolls.RollCard, ...]
    more: int
    result: Result | None


class Line(Part):
    id: str
    author: Words
    told: tuple[Words, ...]
    total: int | None
    outcome: Outcome | None


class Lines(Part):
    lines: tuple[Line, ...]


class Invitation(Part):
    """The code is `large` until play begins. `players` are each a name, and whether they are here."""

    link: str
    large: bool
    players: tuple[tuple[Words, bool], ...]


class Backdrop(Part):
    picture: str | None


class Tv(Part):
    """The `feature` is the last evening, what is shown, or the zones. It makes way while `rolling`."""

    backdrop: Backdrop
    feature: Part | None
    rolling: bool
    narration: Narration
    status: Part | None
    welcome: Invitation | None
    spotlight: Spotlight | None
    lines: Lines
    clocks: Part | None
    foes: Foes | None
    order: Part | None
    party: Party | None
    corner: Invitation | None
    announcements: Part


def tv(page: PageContext) -> Part:
    state, cards = page.seated.state, rolls.cards(page)
    party, order = page.make(_party, page.game), page.screens.order(state, page.seat)
    # A plain `order.html` lists everybody itself.
    foes = None if isinstance(order, GameTemplate) else page.make(_foes, page.game)
    looking_back = previously(page)
    rolled, on_show = _last_result(page, cards), {card.action for card in cards}
    others = (
        story for story in log.recent(page) if story is not rolled and story.items[-1].action not in on_show
    )
    begun = bool(cards) or _is_anyone_due(party, foes) or log.has_play_begun(page)
    shown = exhibit(page) if looking_back is None else looking_back
    zones = page.make(board, state.scene.id) if state.scene.core_zones else None
    begun = begun or shown is not None or _has_the_party_moved(zones)
    invitation = _invitation(page, large=not begun)
    return Tv(
        backdrop=Backdrop(picture=state.scene.core_backdrop or None),
        feature=shown or zones,
        rolling=bool(cards),
        narration=Narration(table=page.table.name, title=state.scene.label, text=state.scene.text),
        status=page.screens.status(state, page.seat),
        welcome=None if begun else invitation,
        spotlight=_spotlight(page, cards, rolled) if begun else None,
        lines=Lines(
            lines=tuple([_line(page, story) for story in islice(others, 0 if looking_back else _LINES)][::-1])
        ),
        clocks=page.make(dials, "tv"),
        foes=foes,
        order=order,
        party=party,
        corner=invitation if begun else None,
        announcements=rolls.announcements(page, cards),
    )


def _is_anyone_due(party: Party | None, foes: Foes | None) -> bool:
    hero = party is not None and any(member.standing == "due" for member in party.members)
    return hero or (foes is not None and any("due" in group.standings for group in foes.groups))


def _has_the_party_moved(zones: Board | None) -> bool:
    areas = zones.areas if zones else ()
    return any(token.likeness.of_the_party for area in areas if area.id for token in area.tokens)


def _invitation(page: PageContext, *, large: bool) -> Invitation:
    players = [(player.name, player.id in page.present) for player in page.players if large]
    return Invitation(link=page.join_url, large=large, players=tuple(players))


def _shows_dice(card: rolls.RollCard) -> bool:
    return any(working.dice for working in card.report.report.workings) or any(
        map(_shows_dice, card.children)
    )


def _last_result(page: PageContext, cards: tuple[rolls.RollCard, ...]) -> Story | None:
    """It gives way to the next dice and to a new evening; and if it is long, to any open roll."""
    story = None if any(map(_shows_dice, cards)) else next(filter(_sums_in, log.recent(page)), None)
    if story and page.screen.greeting and story.items[-1].at <= page.screen.greeting.evening.until:
        return None
    return None if story and cards and _sums_in(story) > _MOST_SUMS_BESIDE_A_ROLL else story


def _sums_in(story: Story) -> int:
    return sum(len(report.workings) for item in story.items if not item.undone for report in item.reports)


def _spotlight(
    page: PageContext, cards: tuple[rolls.RollCard, ...], rolled: Story | None
) -> Spotlight | None:
    result = None
    if rolled:
        entry = log.latest_of(page, rolled)
        passages = [passage for passage in entry.passages if not passage.undone]
        dice = max(at for at, each in enumerate(passages) if any(report.workings for report in each.reports))
        start = min(dice, max(len(passages) - _MOST_PASSAGES, 0))
        shown = tuple(passages[start : start + _MOST_PASSAGES])
        result = Result(id=entry.id, title=entry.title, author=entry.author, passages=shown)
    if not cards and not result:
        return None
    # Of too many, those whose dice have fallen are the ones to watch.
    chosen = {card.id for card in sorted(cards, key=_shows_dice, reverse=True)[:_MOST_ROLLS]}
    shown_cards = tuple([card for card in cards if card.id in chosen])
    return Spotlight(cards=shown_cards, more=len(cards) - len(chosen), result=result)


def _line(page: PageContext, story: Story) -> Line:
    entry = log.latest_of(page, story)
    passages = [passage for passage in entry.passages if not passage.undone]
    workings = [working for passage in passages for report in passage.reports for working in report.workings]
    # Several sums would need their titles, for which a line has no room.
    summed = workings[-1] if workings and not any(each.title and each.reports for each in passages) else None
    after = [passage.title for passage in passages[-2:] if passage.title and not passage.reports]
    return Line(
        id=entry.id,
        author=entry.author,
        told=(entry.title, *after),
        total=summed.total if summed and not summed.outcome else None,
        outcome=summed.outcome if summed else None,
    )


def _party(state: State, seat: Seat, game: Game) -> Party | None:
    party = sorted(filter(is_of_the_party, state.seen(Actor, seat)), key=lambda actor: not actor.playable)
    if not party:
        return None
    rows = -(-len(party) // _MOST_ACROSS)
    members = tuple([_member(state, seat, game, actor.id) for actor in party])
    return Party(across=-(-len(party) // rows), members=members)


@remembered
def _member(state: State, seat: Seat, game: Game, actor: str) -> Member:
    screens = screens_of(game)
    return Member(
        id=actor,
        name=state.get(Actor, actor).name,
        likeness=likeness_of(state.get(Actor, actor)),
        standing=screens.standing(state, seat, actor),
        face=screens.face(state, seat, actor),
        effects=in_play.effect_marks(state, seat, game, (actor,)),
    )


def _foes(state: State, seat: Seat, game: Game) -> Foes | None:
    screens = screens_of(game)
    groups = groups_of(actor for actor in state.seen(Actor, seat) if not is_of_the_party(actor))
    parts = []
    for name, members in groups:
        standings = tuple([screens.standing(state, seat, member.id) for member in members])
        left = [member for member, standing in zip(members, standings, strict=True) if standing != "out"]
        numbers = alike(state, seat, game, left) if len(groups) <= _MOST_DETAILED else []
        effects = in_play.effect_marks(state, seat, game, [member.id for member in left])
        parts.append(
            FoeGroup(
                id=members[0].id,
                name=name,
                likeness=likeness_of(*members),
                standings=standings,
                numbers=tuple(numbers),
                effects=effects,
            )
        )
    if sum(len(part.numbers) or 1 for part in parts) > _MOST_ROWS:
        parts = [replace(part, numbers=()) if part.standings[1:] else part for part in parts]
    return Foes(groups=tuple(parts)) if parts else None
