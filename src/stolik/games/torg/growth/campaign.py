"""The numbers of a campaign that a table can change."""

from typing import Annotated, Final

from msgspec import Meta

from stolik.core import Count, Data, GmCommand, Record, State, Turn, msg, set_given

Factor = Annotated[int, Meta(ge=1, le=99)]

CAMPAIGN: Final = "campaign"


class Prices(Data, omit_defaults=True):
    """Experience. `attribute` and `add` multiply the new number, and each perk costs `next_perk` more."""

    per_act: Factor = 5
    attribute: Factor = 2
    add: Factor = 1
    first_perk: Factor = 5
    next_perk: Count = 2


class Campaign(Record, omit_defaults=True):
    """It is on the table only once something in it has been changed."""

    prices: Prices = Prices()
    deals_each_act: bool = True
    swaps_cosm_cards: bool = True


_USUAL: Final = Campaign(id=CAMPAIGN)


def campaign_of(state: State) -> Campaign:
    return state.maybe(Campaign, CAMPAIGN) or _USUAL


class SetCampaign(GmCommand):
    """Change the prices of growth, or when cosm cards are dealt. What is left out stays as it is."""

    prices: Prices | None = None
    deals_each_act: bool | None = None
    swaps_cosm_cards: bool | None = None

    def run(self, turn: Turn) -> None:
        campaign = turn.state.maybe(Campaign, CAMPAIGN) or turn.put(_USUAL)
        set_given(turn, campaign, self, "prices", "deals_each_act", "swaps_cosm_cards")
        turn.note(msg("torg-campaign-changed"))
