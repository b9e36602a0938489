## Dice expressions. Stored logs hold the first two ids.

dice-true = Да
dice-false = Нет

dice-error-at = { $reason } Символ { $place }: { $excerpt }
dice-error-empty = Формула пуста. Попробуйте 2к6+3.
dice-error-unexpected = Здесь не может стоять «{ $found }».
dice-error-misplaced = Здесь не может стоять «{ $found }». Сначала идут кости, затем !, затем один отбор, например 4к6!kh3.
dice-error-sides-missing = Не указано число граней, как в 2к6.
dice-error-operand-missing = Здесь нужны число или кости.
dice-error-bracket-open = Скобка не закрыта.
dice-error-space-in-number = Внутри числа не может быть пробела. Не пропущен ли знак?
dice-error-second-comparison = В формуле может быть только одно сравнение.
dice-error-too-long = Формула слишком длинная: символов в ней { $length }, а предел — { $limit }.
dice-error-too-deep = Слишком глубокая вложенность скобок: предел — { $limit }.
dice-error-too-many-dice = Слишком много костей: предел — { $limit } на всю формулу.
dice-error-sides = У кости может быть от 1 до { $limit } граней.
dice-error-endless = Взрывающейся кости нужны хотя бы две грани, иначе она не остановится.
dice-error-zero = Деление на ноль.
dice-error-may-be-zero = Здесь возможно деление на ноль, поэтому шансы не определены.
dice-error-may-explode-to-zero = В делителе есть взрывающиеся кости, и деление на ноль нельзя исключить.
dice-error-too-costly = Точный расчёт шансов для этой формулы займёт слишком много времени или памяти. Уменьшите число костей или граней; бросить её по-прежнему можно.
dice-error-faces-and-seed = Укажите либо выпавшие грани (dice), либо seed, но не оба сразу.
dice-error-no-such-roll = В этой игре нет броска «{ $name }». Есть такие: { $rolls }.
dice-error-label-unmarked = Здесь не может стоять «{ $found }». Подпись ставится после #, например: 2к6 # огонь.
dice-error-after-command = В этой команде дайс-бота не может стоять «{ $found }». В ней могут быть числа, вычисления в скобках и комментарий после пробела.
dice-error-repeats = Бросок можно повторить от 1 до { $limit } раз.
dice-error-second-repeat = У броска может быть только один повтор.
dice-error-repeat-elsewhere = Повторы вроде 3#2к6 и x3 2к6 работают только в чате стола. Здесь нужен один бросок, например 2к6.
dice-error-secret-elsewhere = Буква S делает бросок тайным только в чате стола. Здесь её нужно убрать.
dice-more = и ещё { $count }
dice-show-all = Показать весь бросок
