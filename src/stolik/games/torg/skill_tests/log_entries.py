"""Writing a settled roll to the log."""

from stolik.core import OpenRoll, Report, Turn


def log_once(turn: Turn, roll: OpenRoll) -> None:
    """A roll that settles as soon as it is announced takes the place of its announcement."""
    if turn.quiet:
        return
    announced = first = len(turn.notes)
    turn.log(roll)
    if announced:
        titles = [Report(title=note.report.title) for note in turn.notes[announced:]]
        while first and turn.notes[first - 1].report in titles:
            first -= 1
        del turn.notes[first:announced]
