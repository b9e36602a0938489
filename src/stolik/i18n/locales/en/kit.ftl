## The kit, and words that games' templates may use too.

ui-add = Add
ui-save = Save
ui-remove = Remove
ui-edit = Edit
ui-close = Close
ui-more = More
ui-name = Name
ui-notes = Notes
ui-roll = Roll
ui-targets = Targets
ui-start-hidden = Hidden from the players
ui-die = d{ $sides }: { $face }
ui-die-dropped = d{ $sides }: { $face }, dropped
ui-does-not-count = does not count
ui-odds-spread = Likely total: { $low } to { $high }
