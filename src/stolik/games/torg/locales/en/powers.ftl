# Spells, miracles and psionic powers.

torg-rule-power = Powers
    .text = A spell, a miracle or a psionic power has a skill, the skill value needed to learn it, an axiom, a casting time, a DN, a range, a duration and a modifier of its own. Each target after the first is −2, unless it is a blast. One that takes several actions is prepared in all but the last, with no other action between. The GM judges range and what can be learnt.
torg-rule-power-dn = A power’s DN
    .text = A fixed number, or the target’s attribute, defense or skill. A skill that the target cannot use falls back on its attribute. One special DN is Mind plus the adds in Willpower. An active defense counts only where the DN is a defense.
torg-rule-power-results = Results by success
    .text = Standard, Good and Outstanding each have a result, which replaces the lower one. Usually a number grows, or else the range or the duration. An attack power deals damage like a weapon, and says whether armour and size count.
torg-rule-duration = Duration
    .text = Instant, some rounds (usually 3), minutes, or concentration. Rounds count down as the bearer’s turns end, and outside rounds each of the bearer’s actions is a turn. What is left of them ends with the rounds or the scene. Minutes last until the scene ends, unless the effect is ended sooner.
torg-rule-backlash = Backlash
    .text = A power that succeeds on no target costs its user 2 Shock or 1 Shock, or leaves them Stymied twice. Which kind of power takes which is unconfirmed, so each power names its own. One that names none has none.
torg-rule-concentration = Concentration
    .text = It starts on success. Each power held gives −2 on the eight power skills and on the test to keep it. Taking damage, or a step from an interaction, calls for Willpower or Spirit against 10. Failure ends them all, with their effects on everyone. So does falling, or the end of the scene.
torg-mind-willpower = Mind + Willpower adds
torg-one-target-only = “{ $power }” takes one target only.
torg-power-is-no-attack = “{ $power }” deals no damage, so it is used as a test.
torg-concentrating =
    { $count ->
        [1] Concentration: { $power }
       *[other] Concentration: { $power } ({ $count })
    }
torg-keeps-concentration = { $name } tries to keep concentrating
torg-answer-let-go = Let go
torg-suffers-backlash = { $name } suffers backlash: { $what }
torg-backlash-2-shock = 2 Shock
torg-backlash-1-shock = 1 Shock
torg-backlash-very-stymied = Stymied twice
torg-aim-self = Oneself only
torg-aim-one = One target
torg-aim-several = One or more targets
torg-duration-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
torg-duration-minutes = { $count } min
torg-duration-concentration = Concentration
torg-uses-size = Size counts
torg-casting-time = Casting time
torg-casting = Preparing { $done }/{ $count }: { $power }
torg-prepare-power = Prepare
torg-not-prepared = “{ $power }” must be prepared first. Actions left: { $count }.
torg-is-prepared = “{ $power }” needs no more preparing.
torg-ui-casting-step = prepare: action { $step } of { $count }
torg-ui-casting-actions = Actions it takes in rounds
torg-ui-casting-words = Casting time in words
torg-requires = Learnt at skill { $value }
torg-requires-more = Learnt at skill { $value }, which this sheet lacks
torg-action-concentration = a test to keep concentrating
torg-penalty-concentration = concentration
torg-deed-concentrate = Hold a power
    .says = −2 on power skills, and damage calls for a test to keep it
torg-pattern-timed-spell = A timed spell: +N to a defense
torg-pattern-armour-spell = A spell for +N to armour or an attribute
torg-pattern-skill-spell = A spell for +N to a skill
torg-pattern-healing-power = A healing power
torg-pattern-attack-power = An attack power
torg-pattern-hex = A power that the target resists
torg-ui-on-whom = { $what }: on whom?
torg-ui-no-target = There is nobody here to use it on.
torg-ui-against = Against
torg-ui-usual-dn = A DN, or Dodge if it deals damage
torg-ui-fixed-dn = A DN, even if it deals damage
torg-ui-as-needed = As needed
torg-ui-duration-instant = Instant
torg-ui-duration-rounds = Rounds
torg-ui-duration-minutes = Minutes
torg-ui-duration-concentration = Concentration
torg-ui-results-help = The roll shows the words for its level. To have a result applied, save the power and give it a rule under “Write or change one”.
torg-ui-casting = Casting time, range and learning
torg-ui-requires = Skill value to learn it
