"""The outcome of a total: failure, partial success or success, and the limit of madness."""

from typing import Literal

from stolik.core import Message, Outcome

FAILURE = Outcome("failure", Message("vazhno-outcome-failure"), "bad")
PARTIAL = Outcome("partial", Message("vazhno-outcome-partial"), "mixed")
SUCCESS = Outcome("success", Message("vazhno-outcome-success"), "good")
OUTCOMES = (FAILURE, PARTIAL, SUCCESS)

Reading = Literal["plain", "capped", "partial"]
"""A total is read as it is, or under the madness cap, or as a partial success whatever it is."""


def outcome_of(total: int, reading: Reading) -> Outcome:
    if reading == "partial":
        return PARTIAL
    if total <= 6:
        return FAILURE
    return SUCCESS if total >= 10 and reading == "plain" else PARTIAL
