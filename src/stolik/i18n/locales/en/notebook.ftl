# The notebook: its pages, clocks and the party's purse.

notebook = Notebook
