# Abilities as data: the core's own words, what it tells of them, and what it refuses.

ability-tag-switch = Switch
    .is = “{ $value }” is on
    .not = “{ $value }” is off
ability-tag-effect = Own effect
    .is = under the effect “{ $value }”
    .not = not under the effect “{ $value }”
ability-deed-effect = Lay a timed effect
    .says = lay an effect
ability-deed-end-effect = End an effect
    .says = end the effect “{ $text }”
ability-deed-remind = Remind
    .says = show the reminder “{ $text }”
ability-to-self = oneself
ability-to-target = the target
ability-period-turn = turn
    .until =
        { $count ->
            [1] until the turn ends
           *[other] for { $count } turns
        }
    .per =
        { $count ->
            [1] once a turn
            [2] twice a turn
           *[other] { $count } times a turn
        }
ability-period-round = round
    .until =
        { $count ->
            [1] until the round ends
           *[other] for { $count } rounds
        }
    .per =
        { $count ->
            [1] once a round
            [2] twice a round
           *[other] { $count } times a round
        }
ability-period-conflict = fight
    .until =
        { $count ->
            [1] until the fight ends
           *[other] for { $count } fights
        }
    .per =
        { $count ->
            [1] once a fight
            [2] twice a fight
           *[other] { $count } times a fight
        }
ability-period-scene = scene
    .until =
        { $count ->
            [1] until the scene ends
           *[other] for { $count } scenes
        }
    .per =
        { $count ->
            [1] once a scene
            [2] twice a scene
           *[other] { $count } times a scene
        }
ability-period-act = act
    .until =
        { $count ->
            [1] until the act ends
           *[other] for { $count } acts
        }
    .per =
        { $count ->
            [1] once an act
            [2] twice an act
           *[other] { $count } times an act
        }
ability-until-ended = until ended
ability-while-held = while it is held

ability-secret = { $what } (secret)
ability-of = { $what }
ability-used = { $name }: { $ability }
ability-reminds = { $name }: { $ability }. { $text }
ability-written = { $name }: “{ $ability }” is written down
ability-effect-laid = { $effect }, { $until }
ability-effect-ends = “{ $effect }” ends
ability-effect-no-room = { $name }: no room for “{ $effect }”, with { $limit } effects already
ability-uses-left = { $left } of { $uses } left
ability-chain-stopped = { $name }: “{ $ability }” is passed over, because abilities keep setting each other off
ability-missed = “{ $name }” does not apply: { $reason }.
ability-only-if = only if { $condition }
ability-one-or-other = { $one } or { $other }
ability-used-up = used up ({ $per })
ability-cannot-pay = the cost cannot be paid ({ $what } { $cost })
ability-would-tell = it depends on the target’s hidden numbers

ability-error-none = This game has no abilities.
ability-error-still-named = A rule of “{ $name }” names what this would take away. Change that rule first. { $fault }
ability-error-too-many-effects = Too many effects on one character: the limit is { $limit }. End one first.
ability-error-too-many-switches = Too many switches are on: the limit is { $limit }.
ability-fault-nearest = “{ $word }” is not known here. Did you mean “{ $nearest }”?
ability-fault-unknown = “{ $word }” is not known here. The choices are: { $words }.
ability-fault-needs-one-of = Choose one of: { $words }.
ability-fault-not-here = The rule could never apply: “{ $word }” has no place here. The choices are: { $words }.
ability-fault-contradiction = The rule could never apply: “{ $word }” and “{ $other }” cannot both hold.
ability-fault-not-for-this = The rule could never apply: something of this kind has no such moment.
ability-fault-never-optional = Nobody is asked at this moment, so the rule cannot be optional.
ability-fault-free = A rule at this moment cannot have a cost or a number of uses.
ability-fault-free-unless = At this moment only an optional rule can have a cost or a number of uses.
ability-fault-not-taken = “{ $word }” takes no “{ $field }” here.
ability-fault-levels = Give either one amount, or one for each of the { $count } levels of success.
ability-fault-no-levels = There is no level of success at this moment, so give one amount.
ability-fault-zero = An amount of 0 would do nothing.
ability-fault-too-deep = Rules can lie within rules only two deep.
ability-fault-too-many = Too many rules on one sheet: the limit is { $limit }.
