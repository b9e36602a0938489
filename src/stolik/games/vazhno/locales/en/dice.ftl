vazhno-title = ВАЖНО!
    .text = A story game: a character is a few lines of words and a heap of tokens, and the GM never rolls.
vazhno-verb-move = Roll a move: two dice count.
    .words = Words in the line used; 0 for no line
    .doubt = 0 none, 1 doubt, 2 risk, 3 madness
    .strengthened = Number of strengthenings
    .weakened = Number of weakenings
vazhno-outcome-failure = Failure
vazhno-outcome-partial = Partial success
vazhno-outcome-success = Success
vazhno-level-madness = Madness
vazhno-level-risk = Risk
vazhno-level-doubt = Doubt
vazhno-level-normal = Normal
vazhno-level-skill = Skill
vazhno-level-mastery = Master
vazhno-level-genius = Genius
vazhno-no-doubt = No doubt
vazhno-extra-dice = Extra dice
vazhno-rolled-at = Level: { $level }
vazhno-line-of = { $words ->
    [one] Line of { $words } word
    *[other] Line of { $words } words
    }
vazhno-edge-better = Better of two pairs
vazhno-edge-worse = Worse of two pairs
vazhno-edge-even = One pair
vazhno-sway-table-up = Strengthened
vazhno-sway-table-down = Weakened
vazhno-sway-scene-up = Strengthened for the scene
vazhno-sway-scene-down = Weakened for the scene
vazhno-sway-once-up = Strengthened for one roll
vazhno-sway-once-down = Weakened for one roll
vazhno-sway-target-up = Opponent weakened
vazhno-capped = Madness allows no more than a partial success.
vazhno-bought-partial = A token buys a partial success, whatever the dice.
vazhno-bought-lift-cap = A token makes a full success possible.
vazhno-counter-tokens = Tokens
