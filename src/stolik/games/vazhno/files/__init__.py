"""The game's files: spreadsheets of opponents, and references in packs."""
