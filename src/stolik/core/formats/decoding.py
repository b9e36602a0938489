"""Decode users' data, and say what is wrong with it in words that can be translated."""

import re
from typing import Any, TypeVar

import msgspec

from stolik.core.errors import BadInput
from stolik.i18n import Message, Words, msg

T = TypeVar("T")

DEPTH_LIMIT = 32

_PLACE = re.compile(r"(.*?)(?: - at (?:`key` in )?`\$\.?([^`]*)`)?", re.DOTALL)
_FAULTS = [
    (re.compile(pattern, re.DOTALL), message_id)
    for pattern, message_id in [
        (r"Object missing required field `(.*)`", "fault-missing"),
        (r"Object contains unknown field `(.*)`", "fault-unknown"),
        (r"Expected `\w+` <= (.*)", "fault-too-high"),
        (r"Expected `\w+` >= (.*)", "fault-too-low"),
        (r"Expected `str` of length <= (.*)", "fault-too-long"),
        (r"Expected `(?:array|object)` of length <= (.*)", "fault-too-many"),
        (r"Expected `array` of length >= (.*)", "fault-too-few"),
        (r"Expected `str` (?:matching regex '\\\\S'|of length >= 1)()", "fault-blank"),
        (r"Invalid (?:enum )?value (.*)", "fault-not-a-choice"),
        (r"Expected `(.*)`, got `.*`", "fault-wrong-type"),
    ]
]


def fault(error: msgspec.ValidationError) -> tuple[str, Message]:
    """Where the fault is, as a path such as `lines[0].words`, and what it is."""
    parts = _PLACE.fullmatch(str(error))
    what, place = (parts[1], parts[2] or "") if parts else (str(error), "")
    for pattern, message_id in _FAULTS:
        if found := pattern.fullmatch(what):
            return place, msg(message_id, value=found[1][:80])
    return place, msg("fault-other", value=what[:200])


def bad_input(error: msgspec.ValidationError) -> BadInput:
    place, what = fault(error)
    refused = in_field(place, what)
    if what.id == "fault-missing":
        refused.field, refused.fault = f"{place}.{dict(what.args)['value']}".lstrip("."), msg("fault-needed")
    return refused


def in_field(path: str, what: Words) -> BadInput:
    """The message names the field as programs do. A page puts the field's own label before `fault`."""
    if not path:
        return BadInput(what)
    refused = BadInput(msg("error-in-field", field=path, fault=what))
    refused.field, refused.fault = path, what
    return refused


def convert(value: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise bad_input(error) from None


def parse_json(body: bytes) -> Any:
    """Plain values from JSON that a user sent, nested no deeper than `DEPTH_LIMIT`."""
    try:
        value = msgspec.json.decode(body.decode("utf-8-sig"))
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadInput(msg("error-not-json", detail=str(error)[:200])) from None
    except RecursionError:
        raise BadInput(msg("error-too-deep", limit=DEPTH_LIMIT)) from None
    check_depth(value)
    return value


def check_depth(value: Any) -> None:
    level = [value]
    for _ in range(DEPTH_LIMIT + 1):
        level = [
            inner
            for outer in level
            if isinstance(outer, (dict, list))
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
        if not level:
            return
    raise BadInput(msg("error-too-deep", limit=DEPTH_LIMIT))
