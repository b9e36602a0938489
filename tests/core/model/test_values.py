import gc
import weakref
from functools import cached_property

from stolik.core import Data


def test_data_is_no_work_for_the_cycle_collector():
    class Hand(Data):
        cards: list[str]

    assert not gc.is_tracked(Hand(cards=["ace"]))


def test_a_games_data_may_still_have_a_mixin_a_dict_or_weak_references():
    class Greeting:
        def greet(self):
            return "Hello"

    class Mixed(Data, Greeting):
        pass

    class Caching(Data, dict=True, weakref=True):
        @cached_property
        def seven(self):
            return 7

    class Heir(Caching):
        pass

    heir = Heir()
    assert (Mixed().greet(), heir.seven, weakref.ref(heir)()) == ("Hello", 7, heir)
