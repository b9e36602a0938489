## The library's pages, and the simulator on the desk

ui-page-newer = Newer
ui-page-older = Older
ui-page = Page { $number } of { $pages }
ui-outdated = This figure is out of date: the party, the foes or the rules of the fight have changed.
ui-simulate-again = Simulate again
