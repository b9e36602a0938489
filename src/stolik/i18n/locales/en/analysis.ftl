## Odds and the simulator

error-step-too-costly = The exact odds of this roll would take too long to work out.
