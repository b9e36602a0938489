# Abilities on the pages: a rule as a sentence, the editor, and timed effects.

ability-says = { $rule }.
    .when = { $on }, если { $conditions }
    .does = { $head }: { $deeds }
    .does-to = { $head }, { $whom }: { $deeds }
    .terms = { $rule } ({ $terms })
    .and = { $first } и { $last }
    .or = { $first } или { $last }
    .either = при этом { $options }
    .effect = эффект { $until }
    .named-effect = эффект «{ $name }» { $until }
    .end-own = снять эффект этой способности
    .by-level = { $deed } по уровню успеха
    .quoted = «{ $rule }»
    .holds = { $deed } — { $rules }
    .optional = по желанию
    .cost = цена: { $what } { $cost }
    .for-each = { $often } на каждого персонажа
    .hidden = тайно
