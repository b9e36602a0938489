"""The host's library, as the host and each table may use it."""
