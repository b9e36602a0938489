## Odds and the simulator

error-step-too-costly = Точный расчёт шансов этого броска занял бы слишком много времени.
error-no-tactics = В игре «{ $game }» не задана тактика, поэтому её бои нельзя смоделировать.
error-no-party = Сражаться некому: введите в игру хотя бы одного боеспособного персонажа.
error-no-foes = В этой сцене не с кем сражаться: добавьте хотя бы одного противника.
error-too-many-fighters = Слишком много участников боя; предел — { $limit }.
error-fights-range = Число боёв должно быть от 1 до { $limit }.
error-jobs-range = Число процессов должно быть от 1 до { $limit }.
error-tactics-stuck = Тактика симулятора не может продолжить этот бой. { $reason }
error-endless-round = Раунд никак не кончается.
error-simulation-cancelled = Моделирование отменено.
error-simulation-failed = Моделирование неожиданно прервалось.
error-simulator-busy = Симулятор занят другими столами. Попробуйте чуть позже.
histogram-rounds = Длительность в раундах
histogram-casualties = Выбывшие персонажи
