## Every page

ui-yes = OK
ui-cancel = Cancel
ui-open = Open
ui-rename = Rename
ui-print = Print
ui-menu = Menu
ui-language = Language
ui-unreachable = The server does not answer. Check the connection, and see whether it went through before you try again.
ui-large-file = Still working on the file. Keep this page open.
ui-not-a-number = Type a whole number.
ui-old-browser = This browser is too old for Stolik. Update it, or on an iPhone update iOS to 15.4 or later.
ui-needs-script = Stolik needs JavaScript.
ui-offline = No connection. Reconnecting…
ui-choice-gone = That choice is gone. Choose another.
ui-saved = Saved
ui-discard = Discard
ui-unsent = Not sent yet
    .refused = Refused
    .resend = Send now
    .again = That is still unsent. It will go as soon as the server answers.
    .discarded = Discarded. It may have got through already, so check the log.
    .not-saved = The edit before it was not saved.
ui-unsaved = Unsaved changes
    .save = Save and go on
    .discard = Discard and go on
    .unfinished = They cannot be saved yet, because a field is blank or wrong.

## Coming in

ui-front = Come to the table
    .text = To play, scan the QR code on the GM’s screen, or ask the GM for the table’s link.
ui-trouble = This link opens nothing
ui-table-trouble = The table cannot be opened just now
    .text = Your link is not at fault. Show this to whoever runs Stolik, and then load the page again.
ui-door-seat = To get back to your seat, scan the GM’s QR code, type your name and tap “That’s me”. If the GM has removed your seat, tap “Join” instead.
ui-tv-closed = This link for a TV is out of date. Each new invitation changes it.
    .text = On the GM’s desk, open “Players” and use “Open the screen for a TV” again.
ui-door-host = Open the host’s link, which Stolik prints in the terminal when it starts.
ui-door-waiting = Waiting for the GM
    .text = Your seat opens as soon as the GM lets you in.
ui-door-refused = The GM did not let you in
    .text = Ask the GM. You can try again, or join under another name.
    .back = Back to the invitation
ui-seat-removed = The GM has removed this seat.
    .text = To play at this table again, ask the GM for an invitation.
ui-your-name = Your name
ui-join = Join
ui-my-seats = Your seats
    .tv = Screen for a TV
ui-back-to-seat = Back to my seat
ui-thats-me = That’s me
    .other = Not in the list, though you have a seat? Type its name.
    .names = Played here before? Tap your name, and the GM will let you back into your seat.
    .text = Played at this table before? Type the same name, and the GM will let you back into your seat.

## The host's page

ui-tables = Your tables
ui-first-table = What shall we play?
    .text = Pick a game. Its sample has heroes, foes and scenes, so you can start as soon as the players have scanned the code.
ui-new-table = A new table
ui-table-name = The table’s name
ui-start-sample = Start with the sample
ui-start-other = Another adventure
ui-start-empty = Start empty
ui-archive = Archive
ui-restore = Restore
ui-archived-tables = Archive: { $count }
ui-import-table = Import a campaign
host-server = This server
    .data = Your campaigns are kept in
    .database = Your campaigns are kept in a PostgreSQL database.
    .backups = Backups go to
    .backed-up = Last backup:
    .no-backup = There is no backup yet. Stolik makes one each day that it runs with a table.
host-stop = Stop Stolik
    .text = All tables lose their connection until you start Stolik again. Every move is saved already, and open rolls stay open.
    .yes = Stop it now
host-stopped = Stolik has stopped
    .text = Everything is saved. You can close this page. To play on, start Stolik the way you did today.
ui-backup = Back up all tables
    .text = Saved on the server as:

## Rules and odds

ui-rules = Rules
    .text = This is an unofficial summary of the rules as Stolik plays them, and no substitute for the book.
ui-all-rules = All the rules
ui-contents = Contents
ui-explorer = Odds
ui-expression = Dice expression
    .text = Such as 2d6+3, 4d6kh3, 3d6! or d20+5>=15.
ui-first-roll = Roll
ui-second-roll = Compare with
ui-nothing = Nothing
ui-work-out = Work out the odds
ui-mean = Mean: { $mean }
ui-total = Result
ui-chance = Chance
ui-at-least = At least

## Any seat

ui-act = Act
ui-sheet = Sheet
ui-cards = Cards
ui-log = Log
ui-now = Now
ui-your-move = Your move
ui-signals = When it is my move
    .sound = Sound
    .sound-on = A short sound will say that it is your move.
    .buzz = Buzz
    .buzz-on = While its screen is on, this device will buzz when it is your move.
ui-lessons = How to play
    .next = Next card
    .hide = Put away. The menu brings it back.
    .gm = What to do next
ui-standing-due = to move
ui-standing-done = has moved
ui-standing-out = out of the fight
ui-standing-awaited = has a roll to answer
ui-in-the-scene = In the scene
ui-more-rolls = More open rolls: { $count }
ui-waiting-for = Waiting for
ui-again = Again
ui-why = Why?
ui-real-dice = Real dice
    .text = Real dice: you roll on the table, and tap in the faces.
ui-pad = Roll, and tap the face:
ui-die-letter = d
ui-only-for = private: { $name }
ui-undone = undone
ui-edits = { $count ->
        [one] { $count } edit
       *[other] { $count } edits
    }
ui-older = Older entries
ui-latest = Back to the latest
ui-nothing-found = Nothing found
ui-log-empty = Nothing has happened yet
    .text = Every roll and every word is kept here.
ui-search-log = Search the log
ui-recap = Save the evening’s recap
ui-chat = Say, or /r 2d6
ui-send = Send
ui-to = To whom
ui-to-all = To all
ui-to-self = Note
ui-print-sheets = Print sheets
ui-move-seat = Move to another device
    .text = Scan this, or open the link, on your other device. Whoever has it sits in your seat.
ui-scan = Scan with a phone’s camera to join.

## Characters

ui-characters = Characters
ui-no-character = No character yet
    .text = Make one, or bring one from another table.
ui-new-character = Make a character
ui-free-heroes = Free heroes
ui-play-instead = Swap
ui-play-too = Add
ui-save-character = Save to a file
ui-bring-character = Bring one from a file
ui-sitting-out = Sitting out: { $count }
    .text = The GM can bring this character back into play.

## The desk

ui-party-and-foes = Party and foes
ui-party = Party
ui-in-scene = In the scene
ui-table = Table
ui-no-party = No heroes yet
    .text = They appear here as the players make or take them.
ui-no-foes = All is quiet
    .text = A foe takes only a name and a number.
ui-task-done = Done
ui-task-invite = Players
ui-task-heroes = Heroes
ui-task-foe = A foe
ui-task-play = First move
ui-task-invite-now = Invite the players
    .text = They need only a phone’s browser. The code stays here until the first roll.
ui-task-heroes-now = Everyone needs a hero
    .text = Players make or choose theirs on their phones. You can make one too, and give it away under “Players”.
    .make = Make a hero
ui-without-hero = Still without one: { $names }
ui-task-foe-now = Give them someone to face
    .text = A foe takes only a name and a number. A prepared scene brings its own.
    .make = Make a foe
    .scenes = Choose a scene
ui-task-play-now = Set the scene, and ask what they do
    .text = Players roll on their phones. Tap a line to see its numbers and to act with it.
ui-new-piece = New foe or hero
ui-secret = In secret
    .text = In secret: the players do not see your rolls and moves.
    .chat = Talk is not secret: everyone reads this. “In secret” hides only rolls here.
ui-private = GM only
ui-undo = Undo
ui-undo-older = Take back the latest action? It is older than the entries that the log now shows.
ui-redo = Take back the undo
ui-cancel-roll = Cancel this roll
ui-cancel-rolls = Cancel all these rolls
ui-also-undone = These were built on it, and go with it:
ui-amend = Amend, on the same dice
ui-why-abilities = Abilities
ui-why-gm = Why, amend or undo
ui-answer-for = Answer for a player
ui-hidden = hidden
ui-masked = numbers hidden
ui-hide = Hide
ui-reveal = Reveal
ui-mask = Hide numbers
ui-unmask = Show numbers
ui-sit-out = Sit out
ui-bring-in = Bring in
ui-numbers = All numbers
ui-played-by = Played by
ui-any-player = Any player
ui-copy-here = Copy into play
ui-to-library = Copy to the library
ui-how-many = How many
ui-piece-menu = Edit, hide, copy or remove
ui-for-all = For the whole group: { $count }
ui-edit-or-rename = Edit or rename
ui-done-editing = Done
ui-edit-all = This is the first one’s sheet. What you save here goes to the whole group.
ui-sits-out = sits out
ui-open-rolls = Open rolls
ui-members = #{ $numbers }
ui-left-standing = Still in the fight: { $left } of { $count }
ui-settings = The table’s options
ui-keys = Keyboard shortcuts

## Seats

ui-seats = Players
ui-here = here
ui-away = offline
ui-invite = Invite the players
ui-join-link = Or send this link
ui-address = This computer’s address
ui-only-local = Only this computer can reach this address. Connect it to a network, start Stolik without --host, and reload.
ui-cannot-join = If a phone cannot open it:
    .wifi = Put the phone and this computer on the same Wi-Fi.
    .guest = A guest network keeps devices apart; a phone’s hotspot works.
    .firewall = Let Python through this computer’s firewall.
ui-knock = { $name } asks to come back on a new device.
ui-let-in = Let in
ui-turn-away = Refuse
ui-give-hero = Give: { $name }
ui-take-hero = Take back: { $name }
ui-remove-seat = Remove from the table
    .text = { $name }: the seat closes for good, and its characters sit out. Remove?
    .invite = Make a new invitation too
    .invite-text = The old QR code and the TV’s link stop working, so this player cannot join again with them.
ui-new-invite = A new invitation
    .text = The old QR code and the TV’s link will stop working. Players keep their seats. Go on?
ui-tv = Open the screen for a TV
    .text = Its link, for another device

## Preparation

ui-prep = Prep
ui-scenes = Scenes
ui-in-play = in play
ui-played = played
ui-play-scene = Into play
ui-prepare-scene = Prepare a scene
ui-scene-title = Title
ui-scene-text = What the players read
ui-scene-notes = Your private notes
ui-one-more = One more
ui-one-fewer = One fewer
ui-search-scenes = Search by title
ui-library = Library
ui-from-library = From the library
ui-packs = Add a built-in pack
ui-files = Files
ui-import = Import a file
    .text = A pack, a character, a CSV or xlsx table of creatures, or another tool’s export. You see what it holds first.
ui-import-these = Add to the table: { $count }
ui-left-out = Not carried over:
ui-export = Export
ui-export-preparation = The preparation, as a pack
ui-export-creatures = Creatures ({ $format })
ui-export-template = A table to fill in ({ $format })
ui-export-table = The whole campaign

## The simulator

ui-simulator = Simulator
ui-simulate = Simulate the fight
ui-not-simulated = Is this a fair fight?
ui-fighting = Fights: { $done } of { $fights }
ui-party-wins = The party wins
ui-careless-wins = A careless party wins
ui-careful-wins = A careful party wins
ui-careless = A careless party
ui-careful = A careful party
ui-balance = Balance the fight
ui-chance-easy = Easy
ui-chance-fair = Fair
ui-chance-deadly = Deadly
ui-own-chance = Other, %
ui-find-changes = Find
ui-balancing = Looking for small changes…
ui-balance-again = To go further, put one into the scene and balance again.
ui-into-scene = Put into the scene
ui-on-trial = These foes are only on trial.
ui-interval = 95% interval: { $low } to { $high }. Fights: { $fights }
ui-difference = { $change } points from { $before }
ui-try-foes = Try more or fewer foes
ui-who-goes-down = Who goes down
ui-cut-off = Fights cut off at round { $rounds }: { $count }.
