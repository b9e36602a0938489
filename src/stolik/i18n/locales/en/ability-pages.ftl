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

ability-effects = Timed effects

ability-end = End “{ $name }”

ability-tools = Abilities
    .ready = Add a ready one
    .write = Write an ability
    .effect = Add an effect
    .switches = Switches

ability-editor = Write an ability
    .ready = Abilities and gear
    .effect = Timed effect
    .find = Search
    .example = example
    .more-found = There are more. Type a few letters to find them.
    .own-effect = Write your own
    .lines = Change one on this sheet
    .home = A new one among
    .patterns = Start from a pattern
    .scratch = Something else
    .more = More options
    .more-note = Conditions, cost, further rules
    .back = Back
    .no-rules = No rules yet. Add one, and it will be applied for you.

ability-mode = Condition
    .all = Only if
    .any = If any of
    .not = Unless

ability-field = Rule
    .on = When
    .kind = Depends on
    .deed = What it does
    .what = Which
    .amount = How much
    .levels = By success level
    .until = Lasts by
    .count = How many ({ $period })
    .effect-name = The effect’s name, if not the ability’s
    .words = In these words
    .text = Description
    .to = For whom
    .terms = Cost, uses and secrecy
    .secrecy = Secrecy
    .optional = Only when I choose
    .pay = Paid with
    .free = nothing
    .cost = Cost
    .per = How often
    .always = every time
    .uses = Times
    .hidden = Keep this rule secret
    .hidden-effect = Keep this effect secret
    .add-rule = Add a rule
    .add-inner-rule = Add a rule inside it
    .add-condition = Add a condition
    .add-deed = Do something more
    .remove-rule = Remove this rule
    .remove-condition = Remove this condition
    .remove-deed = Do not do this
