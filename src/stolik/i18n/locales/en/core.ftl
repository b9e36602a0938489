## Words that every game uses. Stored logs hold these ids, so one is never renamed or removed.

someone = Someone unseen
the-gm = GM
a-player = A player
untitled-scene = New scene
record-scene = Scene
record-fit = Fit to the party
real-dice = real dice
about = { $name }: { $what }
several = { $name } ×{ $count }
adjusted = { $counter } { $before } → { $after }
renamed = { $before } is now called { $after }
notes-written = { $name }: notes saved
sheet-changed = { $name }: sheet changed
piece-appears = { $name } appears
piece-prepared = Prepared: { $name }
piece-hidden = { $name }: hidden from the players
piece-masked = { $name }: numbers hidden
piece-shown = { $name }: numbers shown
piece-removed = Removed: { $name }
actor-away = { $name } sits out
actor-back = { $name } joins the party
actor-assigned = { $name } changes hands
fit-done = Foes fitted to { $heroes ->
        [one] { $heroes } hero
       *[other] { $heroes } heroes
    }
fit-offer = Fit to { $heroes ->
        [one] { $heroes } hero
       *[other] { $heroes } heroes
    }
fit-written = Foes as written, not fitted to this party
fit-offer-written = Play as written
fit-party-changed = The party has changed since this fight began
fit-kept = Left as you have them: { $names }
fit-away = sitting out
fit-added = brought in
scene-opens = Scene: { $title }
undone = Undone: { $what }
amended = Amended, on the same dice: { $what }
redone = The undo is taken back
undo-clamped = { $counter } stops at its limit, { $value }
roll-cancelled = Cancelled: { $what }
given-back = given back: { $what }
rolls-open = These rolls are still open
    .text = Going on cancels them. They have no result, and what was paid for them is given back.
    .settle = Settle them first
    .cancel = Cancel them and go on
notes-shared = Notes, shared with the GM
    .gm = Notes, shared with whoever plays this character
notes-of-gm = The GM’s notes, which no player sees
offer-claim = Play { $name }
offer-open-scene = Open the scene: { $title }
offer-new-scene = End the scene
setting-on = on
setting-off = off
setting-odds = Show odds
setting-real_dice = Players may roll real dice

## Refusals

error-by-rule = { $reason } Rule: { $title }.
error-rolls-open = These rolls are still open: { $rolls }. Settle them, or agree to cancel them.
error-too-few-faces = Too few faces: after the { $given } given, a d{ $sides } is still to be rolled.
error-too-many-faces = Too many faces: { $given } given, but the roll takes { $used }.
error-impossible-face = Impossible face: die { $place } is a d{ $sides }, which cannot show { $face }.
error-real-dice-off = The GM has turned real dice off at this table.
error-no-such-thing = There is no “{ $id }” at this table, or not any more.
error-no-such-game = There is no game “{ $id }”. The games are: { $games }.
error-no-such-counter = There is no number “{ $counter }” to change here.
error-no-such-line = That line is not on the sheet any more.
error-line-differs = This sheet has no such line. Change the sheets one by one.
error-nothing-to-fit = No foe in this scene changes with the size of the party.
error-no-such-setting = There is no option “{ $option }” that can be “{ $value }”.
error-not-yours = { $name } is not yours to play.
error-not-in-scene = { $name } is not in this scene.
error-nobody = There is no character here for that.
error-taken = { $name } is taken already.
error-scene-open = That scene is the open one.
error-gm-only = Only the GM can do that.
error-no-details = This answer takes no details.
error-roll-closed = That roll is over, so nothing was changed.
error-not-your-question = That choice is someone else’s.
error-answered = That has been answered already, so nothing was changed.
error-cannot-afford = There is not enough to pay for that.
error-not-on-offer = That cannot be done on this roll now.
error-nothing-to-undo = There is nothing to undo.
error-cannot-undo = That action is undone already, or too far back.
error-nothing-to-redo = The last thing done was not an undo.
error-not-amendable = “{ $term }” cannot be amended on that action.
error-no-terms = Say what to amend.
error-too-many-records = The table is full: it holds up to { $limit } characters, cards and other things.
error-too-many-heroes = The table is full: the limit of players’ characters is { $limit }.
error-too-many-rolls = Too many rolls are open; the limit is { $limit }. Finish some first.

## Faults in data

error-not-json = This is not valid JSON: { $detail }
error-too-deep = The data is nested too deeply; the limit is { $limit }.
error-in-field = { $field }: { $fault }
fault-missing = “{ $value }” is missing.
fault-unknown = “{ $value }” is not known here.
fault-too-high = The most allowed is { $value }.
fault-too-low = The least allowed is { $value }.
fault-too-long = Too long: the limit is { $value } characters.
fault-too-many = Too many: the limit is { $value }.
fault-too-few = Too few: give at least { $value }.
fault-blank = This cannot be blank.
fault-together-unfit = This command cannot be given to several at once.
fault-together-outside = “dice” and “secret” belong beside this field, not inside it.
fault-together-twice = One of them is listed twice.
fault-together-unnamed = The command must name the first of them.
fault-not-a-choice = { $value } is not one of the choices.
fault-wrong-type = The wrong kind of value; expected: { $value }.
fault-other = Not valid: { $value }
error-broken-game = The game “{ $id }” is installed, but fails to load: { $detail }
