## The library's pages, and the simulator on the desk

ui-page-previous = Previous
ui-page-next = Next
ui-page = Page { $number } of { $pages }
ui-outdated = This figure is out of date: the party, the foes or the rules of the fight have changed.
ui-simulate-again = Simulate again
ui-stopped = Stopped early
ui-simulate-on = Continue
ui-stand-ins = No hero is in play, so these make up the party: { $names }

## Making room

error-make-room = { $full } The GM can make room under Prep, by removing scenes or emptying the library.
error-library-empty = The library is empty.
library-emptied = The library is emptied. Removed: { $count }

## Acts

record-act = Act
order-changed = Moved in the preparation: { $name }
act-begun = The prepared act that begins: { $title }
error-too-many-acts = The limit on acts is { $limit }.
error-not-in-act = The scene “{ $scene }” is not in the act “{ $act }”.
file-scene-twice = The scene “{ $id }” is in an act already.
ui-arrange = Acts and order
    .done = Done
    .text = Drag a scene or an act, or use the arrows. Players do not see acts.
    .up = Move up: { $name }
    .down = Move down: { $name }
ui-prep-act = Act
    .new = New act
    .none = In no act
    .empty = No scenes yet
    .edit = Rename or remove: { $name }
    .remove = Remove the act, keep its scenes
