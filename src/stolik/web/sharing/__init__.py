"""Sharing the server over the internet, through a tunnel that a provider's own program keeps open."""
