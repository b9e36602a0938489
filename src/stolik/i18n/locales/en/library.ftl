## The library

library-holds = Foes, gear, abilities and adventures for all your tables
library-of-host = What is here can be copied to any table of its game. A copy never changes with it.
    .empty = Import a pack or a spreadsheet, paste a stat block, or copy something here from a table.
ui-library-empty = Nothing kept for other tables yet
    .text = “{ ui-to-library }” on a foe or a scene keeps it here.
ui-search-library = Search by name
library-here = Only at this table
library-everywhere = Kept across tables
library-keep-shelf = Keep these for other tables
ui-empty-library = Remove these
    .text = Remove all that is only at this table ({ $count })? Copies in scenes stay, and Undo brings it back.
library-keep-preparation = Keep the whole preparation as an adventure
library-keep-line = Copy gear or an ability to the library
library-add-file = Keep in the library, for any table
library-guest = This table sees what it has saved and what the host shares with it. If you are the host, open your host’s link in this browser to see everything.
library-page = Page { $number }
library-tags = Tags
    .any = Any tag
    .field = Tags, with commas between
library-kinds = Kind
    .all = All kinds
library-to-table = To the table
library-to-shelf = Copy to this table, to change it
library-give = Add to the sheet of
library-for-players = For players
library-outfit = The GM has opened gear and abilities to you. Tap each that you start with.
library-open-all = Open all this gear and these abilities to players
library-close-all = Close them
library-remove = Remove “{ $name }” from the library? Its copies at tables stay, but this cannot be undone.
library-remove-all = Remove all that is listed
    .text = Remove all that is listed, on every page? Copies at tables stay, but this cannot be undone.
library-access = What other GMs see
    .text = In this browser you see the whole library at every table. On any other device, a GM sees only what their table has saved and what you allow here. They cannot change your items.
    .whole = The whole library
    .tags = Or only these tags
library-paste = Paste a stat block
    .text = A foe as the book prints it, with its name on the first line
    .preview = Preview
    .name = Pasted text

## Kinds of item

library-kind-foe = Foe
    .many = Foes
library-kind-character = Character
    .many = Characters
library-kind-gear = Gear
    .many = Gear
library-kind-ability = Ability
    .many = Abilities
library-kind-power = Power
    .many = Powers
library-kind-scene = Scene
    .many = Scenes
library-kind-adventure = Adventure
    .many = Adventures
library-kind-other = Other
    .many = Other
library-count-acts = Acts: { $count }
library-count-scenes = Scenes: { $count }
library-count-foes = Foes: { $count }
library-count-pages = Pages: { $count }

## What came of a request

library-saved = Kept in the library: { $name }
library-has = Already in the library: { $name }
library-saved-many = New in the library: { $added }. There already: { $had }.
library-removed = Removed from the library: { $name }
library-copied = Copied from the library: { $name }
library-opened = Opened to the players: { $count }
library-closed = Closed to the players: { $count }
library-no-such-item = The library has no item “{ $id }”.
library-not-yours = Only the host can change “{ $name }”.
library-not-for-players = Only gear, abilities and powers can be opened to players, and “{ $name }” is none of them.
library-no-place = { $name }: this sheet has no place for “{ $item }”.
library-field-not-taken = It means nothing for “{ $name }”.
library-nothing-prepared = Nothing has been prepared at this table yet.
library-too-many-tags = The limits are { $count } tags for an item, and { $length } characters for a tag.
library-full = A table’s own part of the library is limited to { $count } items and { $size } MB. Remove some first.
