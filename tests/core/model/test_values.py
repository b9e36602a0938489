import gc
import weakref
from functools import cached_property

import msgspec
import pytest

from stolik import core, i18n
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


PUBLIC = [getattr(module, name) for module in (core, i18n) for name in module.__all__]


@pytest.mark.parametrize("base", [kind for kind in PUBLIC if isinstance(kind, msgspec.StructMeta)])
def test_any_public_structure_can_be_subclassed_with_a_mixin_a_dict_or_weak_references(base):
    class Greeting:
        def greet(self):
            return "Hello"

    class Mixed(base, Greeting):
        pass

    class Caching(base, dict=True, weakref=True):
        pass

    class Plain(base):
        pass

    required = {field.name: None for field in msgspec.structs.fields(base) if field.required}
    assert Mixed(**required).greet() == "Hello"
    assert weakref.ref(caching := Caching(**required))() is caching
    assert Plain.__struct_config__.gc == base.__struct_config__.gc
