"""JSON from other tools, handed to whichever game knows it."""

import json
from collections.abc import Sequence
from typing import Any

from stolik.content.contents import ParsedFile, pack_of
from stolik.content.faults import BadFile, Fault, at_line, refuse_any
from stolik.content.places import locate, parse_shallow
from stolik.content.validation import faults_of_record, path_text
from stolik.core.formats.cells import quoted
from stolik.core.formats.files import Findings, Importer
from stolik.core.game import Game
from stolik.i18n import msg


def read_foreign(text: str, games: Sequence[Game]) -> ParsedFile:
    document = _parse(text)
    for game in games:
        for importer in game.files.importers:
            if isinstance(document, dict) and importer.recognises(document):
                return _read(text, document, game, importer)
    raise BadFile(Fault(msg("file-unknown-json")))


def _parse(text: str) -> Any:
    try:
        return parse_shallow(json.loads, text, json=True)
    except json.JSONDecodeError as error:
        raise BadFile(Fault(msg("error-not-json", detail=error.msg), at_line(error.lineno))) from None
    except ValueError as error:
        raise BadFile(Fault(msg("error-not-json", detail=quoted(str(error))))) from None


def _read(text: str, document: dict[str, Any], game: Game, importer: Importer) -> ParsedFile:
    findings = Findings()
    records = list(importer.read(document, findings))
    refuse_any(fault for _, fault in locate(text, findings.faults, json=True))
    refuse_any(
        Fault(what, path_text(path)) for record in records for path, what in faults_of_record(game, record)
    )
    return ParsedFile(
        game=game,
        kind="foreign",
        pack=pack_of(game, records),
        left_out=tuple(findings.left_out),
        warnings=tuple(findings.warnings),
    )
