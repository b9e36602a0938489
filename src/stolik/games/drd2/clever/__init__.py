"""The clever tactics of the simulator. The message `drd2-tactics-clever` tells them in words."""
