## The kit, and words that games' templates may use too.

ui-add = Добавить
ui-save = Сохранить
ui-remove = Убрать
ui-edit = Изменить
ui-close = Закрыть
ui-more = Ещё
ui-name = Имя
ui-notes = Заметки
ui-roll = Бросить
ui-targets = Цели
ui-start-hidden = Скрыто от игроков
ui-die = к{ $sides }: { $face }
ui-die-dropped = к{ $sides }: { $face }, отброшена
ui-does-not-count = не считается
ui-odds-spread = Вероятный итог: от { $low } до { $high }
