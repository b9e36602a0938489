# Abilities on the pages: a rule as a sentence, the editor, and timed effects.

ability-says = { $rule }.
    .when = { $on }, if { $conditions }
    .does = { $head }: { $deeds }
    .does-to = { $head }, for { $whom }: { $deeds }
    .terms = { $rule } ({ $terms })
    .and = { $first } and { $last }
    .or = { $first } or { $last }
    .either = either { $options }
    .effect = an effect { $until }
    .named-effect = the effect “{ $name }” { $until }
    .end-own = end this ability’s effect
    .by-level = { $deed } by success level
    .quoted = “{ $rule }”
    .holds = { $deed } — { $rules }
    .optional = by choice
    .cost = costs { $cost } { $what }
    .for-each = { $often } for each character
    .hidden = secret
