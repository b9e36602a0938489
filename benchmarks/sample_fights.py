"""How often parties of each size win the fights of the games' own adventures, once the foes are fitted."""

import argparse

from stolik.analysis.simulator import scene_fight, simulate
from stolik.core import Actor, Game, Scene, replace
from stolik.core.commands.fitting import CoreFitFoes
from stolik.core.commands.pieces import free_heroes
from stolik.core.formats.packs import pack_titles
from stolik.core.game import game_ids, load_game
from stolik.core.model.seats import GM_SEAT
from stolik.testing import Sandbox


def chance_to_win(game: Game, pack: str, scene: str, heroes: int, fights: int) -> float:
    """The party is the pack's first heroes, and copies of those once they run out."""
    table = Sandbox(game, pack)
    ready = free_heroes(table.state)
    for number in range(heroes):
        if number >= len(ready):
            table.put(replace(ready[number % len(ready)], id=""))
        table.join()
    if (fit := CoreFitFoes(scene=scene)).allowed(table.state, GM_SEAT):
        table.do(fit)
    return simulate(scene_fight(game, table.state, scene=scene), fights, seed=1, jobs=1).win.estimate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=game_ids())
    parser.add_argument("--fights", type=int, default=200)
    parser.add_argument("--heroes", type=int, nargs="+", default=range(1, 9))
    parser.add_argument("--scenes", nargs="+", help="their ids; by default, all that have foes")
    asked = parser.parse_args()
    for game in map(load_game, asked.games):
        for pack in pack_titles(game, adventures=True):
            state = Sandbox(game, pack).state
            peopled = {each.scene for each in state.all(Actor) if not each.playable and each.seat is None}
            for scene in state.all(Scene):
                if scene.id in peopled and scene.id in (asked.scenes or peopled):
                    won = [chance_to_win(game, pack, scene.id, size, asked.fights) for size in asked.heroes]
                    print(game.id, pack, scene.id, *(f"{chance:.0%}" for chance in won), flush=True)


if __name__ == "__main__":
    main()
