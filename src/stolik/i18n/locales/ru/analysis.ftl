## Odds and the simulator

error-step-too-costly = Точный расчёт шансов этого броска занял бы слишком много времени.
