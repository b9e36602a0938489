## Odds and the simulator

error-step-too-costly = The exact odds of this roll would take too long to work out.
error-no-tactics = { $game } has no tactics, so its fights cannot be simulated.
error-no-party = There is no party to simulate: bring in at least one hero who can fight.
error-no-foes = There are no foes to fight in this scene: add at least one.
error-too-many-fighters = Too many fighters to simulate; the limit is { $limit }.
error-fights-range = The number of fights must be from 1 to { $limit }.
error-jobs-range = The number of jobs must be from 1 to { $limit }.
error-tactics-stuck = The simulator’s tactics cannot carry this fight on. { $reason }
error-endless-round = A round never ends.
error-simulation-cancelled = The simulation was cancelled.
error-simulation-failed = The simulation stopped unexpectedly.
error-simulator-busy = The simulator is busy with other tables. Try again in a moment.
histogram-rounds = Length in rounds
histogram-casualties = Heroes down
