"""The summary of an evening as one seat reads it, and when a page should greet its reader with one."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple, get_args

from stolik.core import ONLOOKER, Data, Game, Seat, State, Text, Words, joined, msg, remembered
from stolik.core.model.groups import named_together
from stolik.core.model.values import PROSE_LIMIT
from stolik.core.notebook.chronicle import CoreSummary, summary_id
from stolik.core.notebook.clocks import clocks_of
from stolik.core.notebook.pages import CorePage
from stolik.core.notebook.purse import counted_name
from stolik.core.views import roll_view, rolls_known
from stolik.i18n import Message, say
from stolik.table.chronicle.evenings import (
    FULL,
    GAP_SECONDS,
    REACH,
    UNDER_WAY,
    Evening,
    all_evenings,
    counts,
    has_dice,
    latest_evenings,
    rows_back,
)
from stolik.table.chronicle.scenes import argument, scene_change
from stolik.table.chronicle.sorting import Mention, Topic, sort_entry
from stolik.table.snapshot import Seated, Snapshot

_LISTS_OF_NAMES = ("fell", "died")
_FURTHEST = 50_000
"""How many entries back the recap and the earlier evenings go."""


class Line(Data):
    """A line of a summary. It is `private` unless all may know it. `page` is one that the seat may open."""

    text: Words
    private: bool = False
    page: str | None = None


class Passage(Data):
    topic: Topic
    title: Words
    lines: tuple[Line, ...]


class Summary(Data):
    """An evening, from `began` to `ended` in seconds since 1970. One that is not `over` is still going on.

    text: the GM's wording, if there is one. It stands in for the shared lines of what happened.
    """

    evening: str
    began: int
    ended: int
    over: bool
    text: str | None
    passages: tuple[Passage, ...]


class Recalled(NamedTuple):
    """What a seat was told of an evening, and what all were. It is so many `back` from the newest.

    latest: no later evening is over, so what is open at the table is still open from this one.
    """

    evening: Evening
    own: tuple[Mention, ...]
    shared: tuple[Mention, ...]
    back: int
    latest: bool
    over: bool
    has_earlier: bool


def _with_openings(snapshot: Snapshot, runs: Iterable[Evening]) -> Iterator[tuple[Evening, Words]]:
    """The evenings that were played, newest first, each with the title of the scene that it began in.

    An errand in the week, such as spending experience, is told with the evening before it.
    """
    opening: Words = snapshot.state.scene.title or ""
    errands: Evening | None = None
    for run in runs:
        opening = opening if run.opening is None else run.opening
        if not run.played:
            continue
        worded = snapshot.state.maybe(CoreSummary, summary_id(run.id))
        whole = run._replace(last=errands.last, until=errands.until) if errands else run
        errands = whole if run.weight < FULL and not worded and _is_over(snapshot, run) else None
        if errands is None:
            yield whole, opening
    if errands:
        yield errands, opening


def _is_over(snapshot: Snapshot, evening: Evening) -> bool:
    return time.time() - evening.ended > GAP_SECONDS or evening.id != latest_evenings(snapshot)[0].id


def recall(seated: Seated, back: int | None = None) -> Recalled | None:
    """The evening so many `back` from the newest. By default, the last that is over. It blocks."""
    snapshot = seated._snapshot
    evenings = list(_with_openings(snapshot, latest_evenings(snapshot)))
    if not evenings:
        return None
    last_over = int(len(evenings) > 1 and not _is_over(snapshot, evenings[0][0]))
    if (back := last_over if back is None else back) >= len(evenings):
        evenings = list(islice(_with_openings(snapshot, all_evenings(snapshot, _FURTHEST)), back + 1))
    return _recalled(seated, *evenings[back], back, latest=back <= last_over) if evenings[back:] else None


def recall_all(seated: Seated) -> tuple[list[Recalled], bool]:
    """Every evening within reach, newest first, and whether those are all. It blocks."""
    snapshot = seated._snapshot
    runs = list(all_evenings(snapshot, _FURTHEST))
    evenings = enumerate(_with_openings(snapshot, runs))
    recalled = [_recalled(seated, *each, back, latest=not back) for back, each in evenings]
    return recalled, not runs or not _follows_anything(snapshot, runs[-1])


def greeting(seated: Seated) -> Recalled | None:
    """The last evening, for a seat that has come back and is not yet in the thick of the next. It blocks."""
    snapshot, log = seated._snapshot, seated.log
    if not log or rolls_while_greeted(seated) is None:
        return None
    if "evenings" not in snapshot.chronicle:
        if "began" not in snapshot.chronicle:
            snapshot.chronicle["began"] = next(snapshot.store.entries(snapshot.info.id, 0, 1)).at
        if time.time() - snapshot.chronicle["began"] <= GAP_SECONDS:
            return None
    evenings = latest_evenings(snapshot)
    if evenings and not _is_over(snapshot, evenings[0]) and _are_enough(evenings[0].rolls, seated.seat):
        return None
    found = recall(seated)
    return found if found and found.over else None


def _are_enough(rolls: Sequence[str], seat: Seat) -> bool:
    return len(rolls) >= (1 if seat.is_gm else UNDER_WAY) or seat.id in rolls


def _rolls_since_the_break(seated: Seated) -> Iterator[str]:
    """The seat of each, as far as the reader's latest entries tell, which are at hand."""
    later = time.time()
    for item in reversed(seated.log):
        if item.to != "all":
            continue
        if later - item.at > GAP_SECONDS:
            return
        later = item.at
        if not item.undone and any(working.dice for report in item.reports for working in report.workings):
            yield item.seat


def rolls_while_greeted(seated: Seated) -> int | None:
    """How many there have been this evening, or `None` once they end the greeting. It never waits."""
    rolls = list(islice(_rolls_since_the_break(seated), UNDER_WAY))
    return None if _are_enough(rolls, seated.seat) else len(rolls)


def is_play_resumed(seated: Seated) -> bool:
    """Whether anything has happened since the break, besides talk and the summary's own wording."""
    for item in reversed(seated.log):
        if time.time() - item.at > GAP_SECONDS:
            break
        if item.kind in ("action", "answer") and not item.undone and item.text != msg("last-time-written"):
            return True
    return False


def _recalled(seated: Seated, evening: Evening, opening: Words, back: int, *, latest: bool) -> Recalled:
    snapshot = seated._snapshot
    own = _mentions(snapshot, seated.seat, evening, opening)
    shared = own if seated.seat == ONLOOKER else _mentions(snapshot, ONLOOKER, evening, opening)
    over, has_earlier = _is_over(snapshot, evening), _follows_anything(snapshot, evening)
    return Recalled(evening, own, shared, back, latest, over, has_earlier)


def _follows_anything(snapshot: Snapshot, evening: Evening) -> bool:
    return bool(snapshot.store.log(snapshot.info.id, ONLOOKER.audiences, evening.first - 1, 1))


def _mentions(snapshot: Snapshot, seat: Seat, evening: Evening, opening: Words) -> tuple[Mention, ...]:
    """A secret may come before or after all that everybody was told, so the breaks on both sides count."""
    key = (evening.first, evening.last, opening)
    over = time.time() - evening.until > GAP_SECONDS
    held, mentions = snapshot.chronicle.get(seat, (None, ()))
    if held == key:
        return tuple(mentions)
    found: list[Mention] = []
    rows = islice(rows_back(snapshot, seat, _last_position(snapshot, evening)), REACH)
    within = takewhile(lambda row: evening.began - row.entry.at <= GAP_SECONDS, rows)
    scene: Words = opening
    for entry in reversed([row.entry for row in within if counts(row)]):
        lines = list(sort_entry(snapshot, entry, seat))
        if change := scene_change(entry):
            scene = change.title
        if scene and (change or lines or has_dice(entry, seat)):
            found.append(Mention("scenes", scene, entry.id if change else ""))
            scene = ""
        found += lines
    if over:
        snapshot.chronicle[seat] = key, tuple(found)
    return tuple(found)


def _last_position(snapshot: Snapshot, evening: Evening) -> int:
    """The last entry before the break. Times only grow along a journal, so it is found by halving."""
    low, high = evening.last, snapshot.length
    while low < high:
        middle = (low + high + 1) // 2
        at = next(snapshot.store.entries(snapshot.info.id, middle - 1, middle)).at
        low, high = (middle, high) if at - evening.until <= GAP_SECONDS else (low, middle - 1)
    return low


def summary(seated: Seated, recalled: Recalled, *, as_made: bool = False) -> Summary:
    """It never waits for the store. `as_made` passes over the GM's wording."""
    state, seat, evening = seated.state, seated.seat, recalled.evening
    undone = {item.id for item in seated.log if item.undone}
    own, shared = ([m for m in each if m.entry not in undone] for each in (recalled.own, recalled.shared))
    if recalled.latest:
        own, shared = own + _open(state, seated.game, seat), shared + _open(state, seated.game, ONLOOKER)
    worded = None if as_made else state.maybe(CoreSummary, summary_id(evening.id))
    public = {mention[:2] for mention in shared}
    if worded:
        own = [mention for mention in own if mention.topic == "open" or mention[:2] not in public]
    dead = {mention.words for mention in own if mention.topic == "died"}
    passages = []
    for topic in get_args(Topic):
        mentions = [m for m in own if m.topic == topic and not (topic == "fell" and m.words in dead)]
        lines = [
            line
            for private in (False, True)
            for line in _lines(
                state, seat, [m for m in mentions if (m[:2] not in public) == private], private
            )
        ]
        if lines:
            passages.append(Passage(topic=topic, title=msg(f"last-time-topic-{topic}"), lines=tuple(lines)))
    return Summary(
        evening=evening.id,
        began=evening.began,
        ended=evening.ended,
        over=recalled.over,
        text=worded.text if worded else None,
        passages=tuple(passages),
    )


def _with_finds_together(lines: Iterable[Words]) -> Iterator[Words]:
    """All that went into the party's purse is one line, which comes last."""
    sums, things = [], []
    for line in lines:
        if amount := argument(line, "purse-money-gained", "sum"):
            sums.append(amount)
        elif thing := argument(line, "purse-thing-gained", "thing"):
            things.append(thing)
        else:
            yield line
    finds = [counted_name(thing, times) for thing, times in Counter(things).items()]
    if sums:
        finds.append(msg("last-time-money", sums=joined(sums, " + ")))
    if finds:
        yield msg("purse-thing-gained", thing=joined(finds))


def _lines(state: State, seat: Seat, mentions: list[Mention], private: bool) -> Iterator[Line]:
    if not mentions:
        return
    counted, topic = Counter(_with_finds_together(mention.words for mention in mentions)), mentions[0].topic
    if topic in _LISTS_OF_NAMES:
        names: list[Text] = [name for name in counted if not isinstance(name, Message)]
        others = [name for name in counted if isinstance(name, Message)]
        yield Line(text=joined([*([named_together(names)] if names else ()), *others]), private=private)
        return
    pages = {mention.words: state.maybe(CorePage, mention.page) for mention in mentions}
    for words, times in counted.items():
        page = pages.get(words)
        yield Line(
            text=msg("several", name=words, count=times) if times > 1 and topic == "gained" else words,
            private=private,
            page=page.id if page and page.read_by(seat) else None,
        )


@remembered
def _open(state: State, game: Game, seat: Seat) -> list[Mention]:
    clocks = [clock for clock in clocks_of(state, seat) if clock.value < clock.size]
    rolls = [roll_view(state, roll.id, seat) for roll in rolls_known(state, seat) if roll.parent is None]
    lines = (
        *game.chronicle.unfinished(state, seat),
        *(msg("about", name=clock.name, what=clock.reading) for clock in clocks),
        *(msg("last-time-open-roll", what=roll.report.title) for roll in rolls),
    )
    return [Mention("open", line) for line in lines]


def draft(seated: Seated, recalled: Recalled, language: str) -> str:
    """What the GM's wording starts from: only what all may know, so that no secret is shared by accident."""
    shared = summary(seated, recalled._replace(own=recalled.shared, latest=False), as_made=True)
    text = "\n".join(
        say(msg("about", name=each.title, what=joined([line.text for line in each.lines], "; ")), language)
        for each in shared.passages
    )
    return text if len(text) <= PROSE_LIMIT else text[: PROSE_LIMIT - 1] + "…"
