## Dice expressions. Stored logs hold the first two ids.

dice-true = Yes
dice-false = No

dice-error-at = { $reason } Character { $place }: { $excerpt }
dice-error-empty = The expression is empty. Try 2d6+3.
dice-error-unexpected = “{ $found }” is not expected here.
dice-error-misplaced = “{ $found }” is not expected here. The order is dice, then !, then one keep or drop, as in 4d6!kh3.
dice-error-sides-missing = The number of sides is missing, as in 2d6.
dice-error-operand-missing = A number or dice should come here.
dice-error-bracket-open = A bracket is not closed.
dice-error-space-in-number = A number cannot have a space in it. Is a sign missing?
dice-error-second-comparison = An expression can have only one comparison.
dice-error-too-long = The expression is too long: the limit is { $limit } characters, and it has { $length }.
dice-error-too-deep = Brackets are nested too deep: the limit is { $limit }.
dice-error-too-many-dice = Too many dice: the limit is { $limit } in all.
dice-error-sides = A die has from 1 to { $limit } sides.
dice-error-endless = An exploding die needs at least two sides, or it would never stop.
dice-error-zero = Division by zero.
dice-error-may-be-zero = Division by zero can happen here, so there are no odds.
dice-error-may-explode-to-zero = With exploding dice in this divisor, division by zero cannot be ruled out.
dice-error-too-costly = Exact odds of this expression would take too long or too much memory to work out. Try fewer dice or fewer sides; it can still be rolled.
dice-error-faces-and-seed = Give either the dice or a seed, not both.
dice-error-no-such-roll = This game has no roll “{ $name }”. Its rolls are: { $rolls }.
dice-error-label-unmarked = “{ $found }” is not expected here. A label goes after #, as in 2d6 # fire.
dice-error-after-command = “{ $found }” is not expected in this dice-bot command. It takes plain numbers, sums in brackets, and a comment after a space.
dice-error-repeats = A roll can be repeated from 1 to { $limit } times.
dice-error-second-repeat = A roll can have only one repeat.
dice-error-repeat-elsewhere = Repeats such as 3#2d6 and x3 2d6 work only in a table’s chat. Give a single roll here, as in 2d6.
dice-error-secret-elsewhere = An S makes a roll secret only in a table’s chat. Leave it out here.
dice-more = and { $count } more
dice-show-all = Show the whole roll
