"""The checks of a pack's acts."""

from collections.abc import Iterator, Mapping

from stolik.content.validation import Found
from stolik.core.formats.cells import quoted
from stolik.core.formats.files import Path
from stolik.core.model.acts import ACT_LIMIT, CoreAct
from stolik.core.model.records import Record, Scene
from stolik.i18n import msg


def faults_of_acts(records: Mapping[Path, Record]) -> Iterator[Found]:
    """An id that names nothing is found with the other references."""
    by_id = {record.id: record for record in records.values() if record.id}
    acts = {path: act for path, act in records.items() if isinstance(act, CoreAct)}
    if len(acts) > ACT_LIMIT:
        yield (), msg("error-too-many-acts", limit=ACT_LIMIT)
    placed = set()
    for path, act in acts.items():
        for place, key in enumerate(act.scenes):
            if key in by_id and not isinstance(by_id[key], Scene):
                kind = str(by_id[key].__struct_config__.tag)
                yield (*path, "scenes", place), msg("file-wrong-reference", id=quoted(key), kind=kind)
            elif key in placed:
                yield (*path, "scenes", place), msg("file-scene-twice", id=quoted(key))
            placed.add(key)
