"""The notebook: pages, clocks and the party's purse."""
