"""The clever tactics of the simulator. The message `torg-tactics-clever` tells them in words."""
