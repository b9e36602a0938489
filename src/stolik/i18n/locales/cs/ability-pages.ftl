# Abilities on the pages: a rule as a sentence, the editor, and timed effects.

ability-says = { $rule }.
    .when = { $on }, pokud { $conditions }
    .does = { $head }: { $deeds }
    .does-to = { $head }, { $whom }: { $deeds }
    .terms = { $rule } ({ $terms })
    .and = { $first } a { $last }
    .or = { $first } nebo { $last }
    .either = zároveň { $options }
    .effect = efekt { $until }
    .named-effect = efekt „{ $name }“ { $until }
    .end-own = ukončit efekt této schopnosti
    .by-level = { $deed } podle úrovně úspěchu
    .quoted = „{ $rule }“
    .holds = { $deed } – { $rules }
    .optional = volitelně
    .cost = cena: { $what } { $cost }
    .for-each = { $often } na každou postavu
    .hidden = tajné
