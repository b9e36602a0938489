## Dice expressions. Stored logs hold the first two ids.

dice-true = Да
dice-false = Нет

dice-error-at = { $reason } Символ { $place }: { $excerpt }
dice-error-empty = Выражение пустое. Попробуйте 2к6+3.
dice-error-unexpected = Здесь не может стоять «{ $found }».
dice-error-misplaced = Здесь не может стоять «{ $found }». Сначала идут кубики, затем !, затем один отбор, например 4к6!kh3.
dice-error-sides-missing = Не указано число граней, как в 2к6.
dice-error-operand-missing = Здесь должно быть число или кубики.
dice-error-bracket-open = Скобка не закрыта.
dice-error-space-in-number = Внутри числа не может быть пробела. Не пропущен ли знак?
dice-error-second-comparison = В выражении может быть только одно сравнение.
dice-error-too-long = Выражение слишком длинное: символов в нём { $length }, а предел — { $limit }.
dice-error-too-deep = Слишком глубокая вложенность скобок: предел — { $limit }.
dice-error-too-many-dice = Слишком много кубиков: предел — { $limit } на всё выражение.
dice-error-sides = У кубика может быть от 1 до { $limit } граней.
dice-error-endless = Взрывающемуся кубику нужны хотя бы две грани, иначе он не остановится.
dice-error-zero = Деление на ноль.
dice-error-may-be-zero = Здесь возможно деление на ноль, поэтому шансы не определены.
dice-error-may-explode-to-zero = В делителе есть взрывающиеся кубики, и деление на ноль нельзя исключить.
dice-error-too-costly = Точный расчёт шансов для этого выражения займёт слишком много времени или памяти. Уменьшите число кубиков или граней; бросить его по-прежнему можно.
dice-error-faces-and-seed = Укажите либо выпавшие грани (dice), либо seed, но не оба сразу.
dice-error-no-such-roll = В этой игре нет броска «{ $name }». Есть такие: { $rolls }.
