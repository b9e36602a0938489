"""Equipment, money and traps."""
