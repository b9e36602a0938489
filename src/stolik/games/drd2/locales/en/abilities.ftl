## Moments

drd2-on-roll = Roll
    .says = On a roll
drd2-on-use = Own choice
    .says = At will
drd2-on-exhaustion = Price of exhaustion
    .says = In exhaustion
drd2-on-outcome = After a roll
    .says = After a roll is settled
drd2-on-attacked = Being a target
    .says = On becoming an action’s target
drd2-on-hit = Being hit
    .says = When another’s action lands
drd2-on-hurt = Being hurt
    .says = When another raises one’s Threat or makes one exhaust
drd2-on-defending = Under attack
    .says = Against another’s action
drd2-on-lending = A companion pays
    .says = When a companion has to pay
drd2-on-initiative = Initiative
    .says = On initiative
drd2-on-conflict = Start of a conflict
    .says = As a conflict begins
drd2-on-round = Each round
    .says = Each round, after initiative
drd2-on-treating = Treating a scar
    .says = On treating a scar
drd2-on-healing = Own healing
    .says = As one’s own scar heals
drd2-on-sigil = Sigil
    .says = Through a sigil
drd2-on-helper = One’s helpers
    .says = With a helper
drd2-on-pool = Foes’ Fate
    .says = In the pool of Fate

## Conditions

drd2-tag-way = Activity, weapon or profession
    .is = acting with “{ $value }”
    .not = not acting with “{ $value }”
drd2-tag-about = What it is about
    .is = it is about { $value }
    .not = it is not about { $value }
drd2-tag-weapon = Kind of weapon
    .is = the weapon’s kind is { $value }
    .not = the weapon’s kind is not { $value }
drd2-tag-attribute = Attribute
    .is = the attribute is { $value }
    .not = the attribute is not { $value }
drd2-tag-roll = Kind of roll
    .is = it is { $value }
    .not = it is not { $value }
drd2-tag-against = Attribute withstood
    .is = it is against { $value }
    .not = it is not against { $value }
drd2-tag-attack = Kind of attack withstood
    .is = the attack is { $value }
    .not = the attack is not { $value }
drd2-tag-danger = Danger
    .is = the danger is { $value }
    .not = the danger is not { $value }
drd2-tag-outcome = Result
    .is = it ends in { $value }
    .not = it does not end in { $value }
drd2-tag-exhausted = Who exhausted
    .is = exhaustion was paid by { $value }
    .not = no exhaustion was paid by { $value }
drd2-tag-maneuver = Maneuver used
    .is = “{ $value }” was used
    .not = “{ $value }” was not used
drd2-tag-self = Own state
    .is = one is { $value }
    .not = one is not { $value }
drd2-tag-other = The other’s state
    .is = the other is { $value }
    .not = the other is not { $value }
drd2-tag-sort = The other’s name or sort
    .is = the other is “{ $value }”
    .not = the other is not “{ $value }”
drd2-tag-companion = Companion
    .is = the companion is { $value }
    .not = the companion is not { $value }
drd2-tag-cost = What is paid for
    .is = the payment is for { $value }
    .not = the payment is not for { $value }
drd2-tag-odds = Numbers
    .is = one is { $value }
    .not = one is not { $value }
drd2-tag-time = Time
    .is = { $value } is on
    .not = { $value } is not on
drd2-roll-is-action = one’s own action
drd2-roll-is-counter = a counter-action
drd2-roll-is-guard = a counter-action for another
drd2-roll-is-test = a test
drd2-roll-is-challenge = a challenge
drd2-roll-is-ambush = a strike from ambush
drd2-roll-is-spell = a spell
drd2-weapon-is-close = melee
drd2-weapon-is-ranged = ranged
drd2-attack-is-close = at close quarters
drd2-attack-is-ranged = from afar
drd2-attack-is-slashing = slashing
drd2-attack-is-bow = from a bow
drd2-attack-is-blunt = blunt
drd2-attack-is-mechanical = from a crossbow
drd2-attack-is-piercing = piercing
drd2-attack-is-thrown = thrown
drd2-attack-is-spell = a spell
drd2-topic-boats = boats
drd2-topic-riding = riding
drd2-topic-climbing = climbing
drd2-topic-swimming = swimming
drd2-topic-sneaking = sneaking
drd2-topic-tracking = tracking
drd2-topic-flaws = flaws and hollows
drd2-topic-haggling = haggling
drd2-topic-lying = lying
drd2-topic-accusing = accusing
drd2-topic-staves = crooks and staves
drd2-topic-dust = sand and ash
drd2-danger-fire = fire
drd2-danger-smoke = smoke
drd2-danger-cold = cold
drd2-danger-poison = poison
drd2-danger-disease = disease
drd2-danger-fear = fear
drd2-danger-fall = a fall
drd2-danger-water = water
drd2-danger-magic = magic
drd2-ends-in-success = success
drd2-ends-in-failure = failure
drd2-ends-in-draw = a draw
drd2-who-is-self = oneself
drd2-who-is-other = the opponent
drd2-self-is-scarred = scarred
drd2-self-is-threatened = at Threat 4 or more
drd2-self-is-armoured = in armour
drd2-self-is-acted = out of initiative
drd2-self-is-advantaged = holding Advantage
drd2-other-is-scarred = scarred
drd2-other-is-threatened = at Threat 4 or more
drd2-other-is-armoured = in armour
drd2-other-is-acted = out of initiative
drd2-other-is-bigger = bigger (by Body limit)
drd2-other-is-friend = a friend
drd2-companion-is-master = one’s master
drd2-companion-is-helper = one’s helper
drd2-cost-of-exhaustion = exhaustion
drd2-cost-of-attempt = difficulty, maneuvers or activation
drd2-odds-are-outnumbered = outnumbered
drd2-odds-are-two-to-one = ahead by two to one
drd2-odds-are-alone = alone
drd2-time-is-conflict = a conflict
drd2-time-is-first-round = the first round

## Deeds

drd2-deed-free = Free maneuver
    .says = “{ $what }” is free
drd2-deed-mastery = Mastery
    .says = “{ $what }” has its stronger form
drd2-deed-maneuvers = More maneuvers
    .says = up to { $amount } maneuvers in an action
drd2-deed-free-broadly = Free Broadly
    .says =
        “Broadly” is free{ $count ->
            [0] {""}
           *[other] {" "}for up to { $amount } targets
        }
drd2-deed-guard = Defend others
    .says = Defence may answer an action against a companion
drd2-deed-guarded = Be defended by allies
    .says = any ally may answer it with Defence
drd2-deed-resist = Always resist
    .says = exhaustion is possible even without a counter-action
drd2-deed-rally = Rally the group
    .says = a success can lower the whole group’s Threat, with “Broadly” for free
drd2-deed-unstoppable = Unstoppable
    .says = exhaustion against it is paid only with new scars or damaged gear
drd2-deed-add = Add to the roll
    .says = { $signed } to the roll
drd2-deed-allow = Make possible
    .says = it is possible without its profession or tool
drd2-deed-ease = Lower the difficulty
    .says = the difficulty is { $amount } lower
drd2-deed-ease-scars = Scars hamper less
    .says = the difficulty from scars ({ $what }) is { $amount } lower
drd2-deed-lighten = Lighter armour
    .says = armour’s load is { $amount } lower
drd2-deed-counts-as = Count as a weapon
    .says = what is in hand also counts as: { $what }
drd2-deed-pierce = Lessen armour
    .says = the opponent’s armour takes { $amount } less off exhaustion
drd2-deed-richer-scar = Richer scars
    .says = a scar taken by choice ({ $what }) gives { $amount } more
drd2-deed-richer-damage = More from damaged gear
    .says = damaging one’s gear gives { $amount } more
drd2-deed-break-makeshift = Break makeshift gear
    .says = breaking a makeshift item gives { $amount }
drd2-deed-penalty = Penalty
    .says = it is done “{ $what }”
drd2-deed-hamper = Difficulty
    .says = it has a difficulty of { $amount }
drd2-deed-dearer = Dearer maneuver
    .says = “{ $what }” costs { $amount } more, even if free
drd2-deed-no-maneuvers = No maneuvers
    .says = no maneuver can be used
drd2-deed-discount = Cheaper exhaustion
    .says = it is { $amount } cheaper
drd2-deed-free-swiftly = Free Swiftly
    .says = “Swiftly” is free
drd2-deed-very-swiftly = Very swiftly
    .says = “Swiftly” is decided after the roll
drd2-deed-slowly = Slowly
    .says = it is rolled “Slowly”
drd2-deed-lend = Pay for them
    .says = pay for them from one’s own { $what }
drd2-deed-cheaper-healing = Cheaper healing
    .says = each level heals for { $amount } less
drd2-deed-ward = Allow the school
    .says = this may be cast
drd2-deed-teach = Give the helper rules
    .says = the helper has an ability
drd2-deed-full-sudba = Add whole Fate
    .says = its whole Fate counts
drd2-deed-add-to-pool = Add to the pool
    .says = add { $amount }, once and for the whole conflict
drd2-deed-advantage = Gain Advantage
    .says = Advantage { $signed }
drd2-deed-threat = Change Threat
    .says = Threat { $signed }
drd2-deed-regain = Regain resources
    .says = { $what } { $signed }
drd2-deed-scar = Inflict a scar
    .says = a scar of level { $amount } ({ $what })
drd2-deed-damage = Damage gear
    .says = a piece of gear is damaged
drd2-deed-sacrifice = Sacrifice oneself
    .says = be taken out without a roll, and the slayer’s Defence costs 1 more this round
drd2-deed-assess = Learn its abilities
    .says = learn its abilities
drd2-deed-declare-fact = State a fact
    .says = state a fact
drd2-deed-test = Call for a test
    .says =
        a test ({ $what }{ $count ->
            [0] {""}
           *[other] , difficulty { $amount }
        })
drd2-deed-challenge = Call for a challenge
    .says =
        a challenge ({ $what }{ $count ->
            [0] {""}
           *[other] , difficulty { $amount }
        })
drd2-deed-evade = A challenge that takes an action
    .says =
        a challenge that takes an action ({ $what }{ $count ->
            [0] {""}
           *[other] , difficulty { $amount }
        })
drd2-any-attribute = any attribute

## Whom, how long and where

drd2-to-allies = one’s allies
drd2-to-group = oneself and one’s allies
drd2-to-helpers = one’s helpers
drd2-to-foes = all foes
drd2-period-dusk = day or night
    .until =
        { $count ->
            [1] until dusk or dawn
           *[other] until dusk or dawn has come { $count } times
        }
    .per =
        { $count ->
            [1] once until dusk or dawn
           *[other] { $count } times until dusk or dawn
        }
drd2-period-solstice = season
    .until =
        { $count ->
            [1] until the solstice or equinox
           *[other] for { $count } seasons
        }
    .per =
        { $count ->
            [1] once a season
           *[other] { $count } times a season
        }
drd2-home-abilities = Ability
drd2-home-items = Gear
drd2-home-activities = Activity or spell
drd2-home-effects = Lasting effect

## Patterns

drd2-pattern-knack = Knack: a free maneuver
drd2-pattern-mastery = Mastery: a stronger maneuver
drd2-pattern-talent = Talent: two maneuvers
drd2-pattern-declare-fact = State a fact
drd2-pattern-free-broadly = Broadly for free
drd2-pattern-free-defence = Defence for free, once a round
drd2-pattern-family-weapon = Family weapon
drd2-pattern-free-swiftly = Swiftly for free
drd2-pattern-defend-others = Defend others
drd2-pattern-lend-resources = Pay for a companion
drd2-pattern-natural-protection = Natural protection
drd2-pattern-pierce = Lessen the foe’s armour
drd2-pattern-richer-scars = Richer scars
drd2-pattern-lighter-scars = Scars hamper less
drd2-pattern-own-healing = Heal for less
drd2-pattern-treatment = Better treatment
drd2-pattern-ward = Sigils of one school
drd2-pattern-gain-advantage = Gain Advantage
drd2-pattern-makeshift = Break makeshift gear to pay
drd2-pattern-better-helper = A better helper
drd2-pattern-sense = An unusual sense
drd2-pattern-assess = Size up a creature
drd2-pattern-counts-as = An item counts as a weapon
drd2-pattern-lighter-load = Used to armour
drd2-pattern-full-sudba = Creature: its whole Fate counts
drd2-pattern-pack = Creature: a pack
drd2-pattern-leader = Creature: a leader
drd2-pattern-crowd = Creature: a crowd
drd2-pattern-many-maneuvers = Creature: any number of maneuvers
drd2-pattern-spatter = Creature: it spatters when hit
drd2-pattern-incapacity = Creature: an incapacity
drd2-pattern-sacrifice = Creature: it sacrifices itself
drd2-pattern-always-resists = Creature: it always resists
drd2-pattern-unstoppable = Creature: unstoppable
drd2-pattern-weapon = A weapon
drd2-pattern-armour = Armour or a shield
drd2-pattern-tool = A tool or other gear
drd2-pattern-activity = Something that one often does

## In play

drd2-offer-lend = Pay for { $name }: { $paid }
drd2-no-action-left = has no initiative left for it
drd2-takes-the-action = Rolling uses this round’s initiative.
drd2-busy-slaying = Busy slaying
drd2-only-scars-pay = Only a new scar or damaged gear can pay for this.
drd2-offer-rally = Whole group’s Threat −{ $size }
drd2-lends = puts up { $paid } → { $name }
drd2-states-fact = { $name } states a fact
drd2-answer-state = I have said it aloud
drd2-said-aloud = Said aloud.
drd2-assesses = { $name } sizes up: { $target }
drd2-no-abilities = No abilities to be seen.
drd2-only-so-many = only for up to { $count } targets
drd2-in-quick-game = the quick game has no abilities
drd2-not-consumed = it has not been used up yet
drd2-error-not-now = “{ $name }” does not apply to this roll, or cannot be paid for.
drd2-error-no-maneuvers = An ability or an effect rules out all maneuvers.
drd2-error-no-guard = Defence for somebody else takes an ability that allows it.
drd2-error-no-lending = No ability lets this character pay for that one now.
drd2-error-sigil-school = This mage’s sigils are for another school of magic.
drd2-ui-lend = Pay for a companion
    .text = For the difficulty, maneuvers and activation of their next roll. Only what they spend is taken.
drd2-ui-fact = The fact
drd2-ui-write-fact = Write it down
drd2-ui-sort = Sort
    .text = beast, undead
drd2-may-use-ability = { $name } may use an ability
drd2-answer-forgo = Not now
