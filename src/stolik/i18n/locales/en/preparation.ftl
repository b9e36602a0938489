## The library's pages, and the simulator on the desk

ui-page-previous = Previous
ui-page-next = Next
ui-page = Page { $number } of { $pages }
ui-outdated = This figure is out of date: the party, the foes or the rules of the fight have changed.
ui-simulate-again = Simulate again

## Making room

error-make-room = { $full } The GM can make room under Prep, by removing scenes or emptying the library.
error-library-empty = The library is empty.
library-emptied = The library is emptied. Removed: { $count }
ui-empty-library = Empty the library
    .text = Remove everything in the library ({ $count })? Copies in scenes stay, and Undo brings it back.
