"""Who may see a picture."""

from stolik.core.model.seats import Seat
from stolik.core.model.state import State


def may_see_picture(state: State, seat: Seat, picture: str) -> bool:
    """Whether the seat may see something that shows the picture. Who sent it is the store's to say."""
    return False
