"""The setting, as the group builds it: on the phones, on the desk and on the TV."""

from stolik.core import (
    ONLOOKER,
    Button,
    Command,
    Data,
    Part,
    Seat,
    State,
    Text,
    Words,
    button,
    disclosure,
    joined,
    msg,
)
from stolik.games.vazhno.characters.sheet import Hero
from stolik.games.vazhno.setting import (
    STOCKS,
    WORD_LISTS,
    AddToSetting,
    DropFromSetting,
    Setting,
    StartSetting,
    Stock,
    WordList,
    suggestions,
)
from stolik.games.vazhno.ui.shared import Named, offered

_PARTS: tuple[WordList | Stock, ...] = (*WORD_LISTS, *STOCKS)
_FIRST: tuple[WordList, ...] = ("facts", "origins", "occupations", "uniquenesses")
"""What a group needs before it can make characters."""
_LATER = tuple(part for part in _PARTS if part not in _FIRST)
_MOST_FACTS, _MOST_WORDS = 3, 8


class Heading(Data):
    """One part of a setting. Facts are `sentences`, and the rest are words."""

    title: Words
    texts: tuple[Text, ...]
    sentences: bool


class Question(Part):
    """One of the first parts, with the form that adds to it."""

    id: str
    heading: Heading
    example: Words
    add: Command


class MoreIdeas(Part):
    headings: tuple[Heading, ...]
    parts: Named
    add: Command


class Board(Part):
    """The setting with its forms. It `invites` those who have no characters yet."""

    name: Words
    invites: Words
    questions: tuple[Question, ...]
    folded: tuple[Part, ...]
    anew: Part | None


class NewSetting(Part):
    buttons: tuple[tuple[Button, Words], ...]


class Removal(Part):
    lists: tuple[tuple[Words, tuple[Button, ...]], ...]


class SettingText(Part):
    headings: tuple[Heading, ...]


class StageSetting(Part):
    name: Words
    invites: bool
    headings: tuple[Heading, ...]


def nobody_has_a_character(state: State) -> bool:
    return not state.seen(Hero, ONLOOKER)


def lobby(state: State, seat: Seat) -> Part:
    return board(state, seat, msg("vazhno-ui-build-gm" if seat.is_gm else "vazhno-ui-build"))


def board(state: State, seat: Seat, invites: Words = "") -> Part:
    questions = [
        Question(
            id=part,
            heading=_heading(msg(f"vazhno-ask-{part}"), part, suggestions(state, part)),
            example=msg(f"vazhno-ask-{part}.text"),
            add=AddToSetting(part=part, text=""),
        )
        for part in _FIRST
    ]
    folded = [disclosure("more ideas", msg("vazhno-ui-more-ideas"), _more_ideas, icon="plus")]
    if seat.is_gm and any(suggestions(state, part) for part in _PARTS):
        folded.append(disclosure("drop words", msg("vazhno-ui-drop-words"), _removal, icon="trash"))
    anew = disclosure("new setting", msg("vazhno-ui-new-setting"), _new_setting, icon="again")
    return Board(
        name=_name(state),
        invites=invites,
        questions=tuple(questions),
        folded=tuple(folded),
        anew=anew if seat.is_gm else None,
    )


def picked_setting(state: State, seat: Seat, setting_id: str) -> Part:
    """One that is hidden or only prepared is just read."""
    setting = state.get(Setting, setting_id)
    if state.knows(ONLOOKER, setting):
        return board(state, seat)
    headings = [_heading(_title(part), part, [*setting.texts(part)]) for part in _PARTS]
    return SettingText(headings=tuple(heading for heading in headings if heading.texts))


def setting_on_stage(state: State, seat: Seat) -> Part | None:
    """The latest of each part, since nobody scrolls a TV. An empty one shows only before play."""
    invites, headings = nobody_has_a_character(state), []
    for part in _FIRST:
        texts = suggestions(state, part)[-(_MOST_FACTS if part == "facts" else _MOST_WORDS) :]
        if texts or invites:
            headings.append(_heading(msg(f"vazhno-ask-{part}") if invites else _title(part), part, texts))
    if ideas := [idea.text for setting in state.seen(Setting, ONLOOKER) for idea in setting.ideas]:
        headings.append(
            Heading(title=msg("vazhno-ui-more-ideas"), texts=tuple(ideas[-_MOST_WORDS:]), sentences=False)
        )
    return StageSetting(name=_name(state), invites=invites, headings=tuple(headings)) if headings else None


def _removal(state: State, seat: Seat) -> Part:
    lists = [
        (
            _title(part),
            offered(*(button(state, seat, text, DropFromSetting(part=part, text=text)) for text in texts)),
        )
        for part in _PARTS
        if (texts := suggestions(state, part))
    ]
    return Removal(lists=tuple(lists))


def _name(state: State) -> Words:
    names = [setting.name for setting in state.seen(Setting, ONLOOKER)]
    return joined(names) if names else msg("vazhno-our-world")


def _title(part: WordList | Stock) -> Words:
    return msg(f"vazhno-part-{part}")


def _heading(title: Words, part: WordList | Stock, texts: list[Text]) -> Heading:
    return Heading(title=title, texts=tuple(texts), sentences=part == "facts")


def _more_ideas(state: State, seat: Seat) -> Part:
    headings = [_heading(_title(part), part, suggestions(state, part)) for part in _LATER]
    return MoreIdeas(
        headings=tuple(heading for heading in headings if heading.texts),
        parts=tuple((part, _title(part)) for part in _LATER),
        add=AddToSetting(part="scenes", text=""),
    )


def _new_setting(state: State, seat: Seat) -> Part:
    buttons = [
        (start, msg(f"{label}.text"))
        for label, new_story in (("vazhno-ui-new-story", True), ("vazhno-ui-same-story", False))
        if (start := button(state, seat, msg(label), StartSetting(new_story=new_story)))
    ]
    return NewSetting(buttons=tuple(buttons))
