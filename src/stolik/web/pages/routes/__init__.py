"""The pages' routes: who asks for what."""
