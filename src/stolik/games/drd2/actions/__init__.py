"""Actions, from declaring one to its consequence."""
