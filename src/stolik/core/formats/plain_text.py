"""Reports as plain text, for terminals, recaps and screen readers."""

from stolik.core.actions.dice import Die
from stolik.core.model.reports import Report, Term, Working
from stolik.i18n import msg, say, signed


def die_text(die: Die) -> str:
    return f"[{die.face}]" if die.kept else f"({die.face})"


def term_text(term: Term, language: str) -> str:
    text = f"{'+?' if term.value is None else signed(term.value)} {say(term.label, language)}".strip()
    return text if term.counts else f"({text})"


def working_text(working: Working, language: str) -> str:
    """Such as `[3] [4] (1) +2 Hunter = 9 · Target 9 → Success`. What is in round brackets does not count."""
    parts = [f"{say(working.title, language)}:"] if working.title else []
    parts += [die_text(die) for die in working.dice]
    parts += [term_text(term, language) for term in working.terms]
    if working.total is not None:
        parts.append(f"= {working.total}")
    if against := working.against:
        parts.append(f"· {say(against.label, language)} {'?' if against.value is None else against.value}")
    if working.outcome:
        parts.append(f"→ {say(working.outcome.label, language)}")
    if any(die.real for die in working.dice):
        parts.append(f"({say(msg('real-dice'), language)})")
    return " ".join(parts)


def report_lines(report: Report, language: str) -> list[str]:
    """The title, and then a line for each working and remark."""
    return [
        say(report.title, language),
        *(working_text(working, language) for working in report.workings),
        *(say(line, language) for line in report.lines),
    ]
