"""A tiny game for Stolik, to copy from."""

from collections.abc import Iterator

from stolik.core import Data, Game, Offer, Rule, Seat, State, Text, msg
from stolik_lantern.rules import AddExplorer, AddShadow, Brave, Braving, Explorer, Shadow


class ExplorerView(Data):
    id: str
    name: Text
    mine: bool
    nerve: int | None
    oil: int | None


class ShadowView(Data):
    id: str
    name: Text
    dread: int | None


class LanternView(Data):
    explorers: list[ExplorerView]
    shadows: list[ShadowView]


class Lantern(Game):
    id = "lantern"
    records = (Explorer, Shadow, Braving)
    commands = (Brave, AddExplorer, AddShadow)
    rules = (Rule("brave", ("text",)), Rule("burn", ("text",)))
    answer_rules = {"burn": "burn"}

    def view(self, state: State, seat: Seat) -> LanternView:
        return LanternView(
            explorers=[
                ExplorerView(
                    id=explorer.id,
                    name=explorer.name,
                    mine=explorer.run_by(seat),
                    nerve=explorer.nerve if explorer.shows_numbers_to(seat) else None,
                    oil=explorer.oil if explorer.shows_numbers_to(seat) else None,
                )
                for explorer in state.seen(Explorer, seat)
            ],
            shadows=[
                ShadowView(
                    id=shadow.id,
                    name=shadow.name,
                    dread=shadow.dread if shadow.shows_numbers_to(seat) else None,
                )
                for shadow in state.seen(Shadow, seat)
            ],
        )

    def offers(self, state: State, seat: Seat) -> Iterator[Offer]:
        mine = [explorer for explorer in state.seen(Explorer, seat) if explorer.run_by(seat)]
        for explorer in mine:
            for shadow in state.seen(Shadow, seat):
                label = msg("lantern-braves", explorer=explorer.name, shadow=shadow.name)
                yield Offer(label, Brave(explorer=explorer.id, shadow=shadow.id))
        if not mine:
            yield Offer(msg("lantern-record-explorer"), AddExplorer(name="Wick"))
        yield Offer(msg("lantern-record-shadow"), AddShadow(name="Gloom"))


game = Lantern()
