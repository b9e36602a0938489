"""The checks of a pack's fits against the foes that they are for."""

from collections.abc import Iterator, Mapping
from typing import TypeGuard

from stolik.content.validation import Found, unknown
from stolik.core.formats.cells import quoted
from stolik.core.formats.files import Path
from stolik.core.formats.packs import PARTY
from stolik.core.model.fits import CoreFit, Party
from stolik.core.model.records import LIBRARY, Actor, Record
from stolik.i18n import msg


def can_be_fitted(record: Record) -> TypeGuard[Actor]:
    """Whether a pack's record is a foe in a scene."""
    return isinstance(record, Actor) and not record.playable and record.scene not in (None, LIBRARY, PARTY)


def faults_of_fits(records: Mapping[Path, Record]) -> Iterator[Found]:
    """A `foe` that names nothing is found with the other references."""
    by_id = {record.id: record for record in records.values() if record.id}
    fitted = set()
    for path, fit in records.items():
        if not isinstance(fit, CoreFit) or (foe := by_id.get(fit.foe)) is None:
            continue
        if not can_be_fitted(foe):
            yield (*path, "foe"), msg("file-fit-no-foe", id=quoted(fit.foe))
        elif fit.foe in fitted:
            yield (*path, "foe"), msg("file-fit-twice", id=quoted(fit.foe))
        else:
            for place, party in enumerate(fit.parties):
                yield from _faults_of_party(party, foe, (*path, "parties", place))
        fitted.add(fit.foe)


def _faults_of_party(party: Party, foe: Actor, path: Path) -> Iterator[Found]:
    if party.at_most < party.at_least:
        yield (*path, "at_most"), msg("fault-too-low", value=party.at_least)
    bounds = foe.bounds()
    for counter, value in party.counters.items():
        where = (*path, "counters", counter)
        if counter not in bounds:
            yield where, unknown(counter, bounds)
        elif value < bounds[counter][0]:
            yield where, msg("fault-too-low", value=bounds[counter][0])
        elif value > bounds[counter][1]:
            yield where, msg("fault-too-high", value=bounds[counter][1])
