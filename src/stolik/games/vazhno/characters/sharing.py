"""What a hero can share with the party: money and belongings. Tokens pass only along a bond."""

from stolik.core import Belongings


class VazhnoBelongings(Belongings):
    money = "money"
    things = ("things",)
