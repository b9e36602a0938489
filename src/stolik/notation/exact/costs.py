"""What arithmetic on long integers costs, in seconds of one core of a modest machine."""


def addition(bits: float) -> float:
    return 4e-8 + bits * 6e-11


def multiplication(bits: float, other_bits: float) -> float:
    return 6e-8 + (bits + 30) * (other_bits + 30) * 1.5e-12


def conversion(bits: float) -> float:
    """To or from decimal digits."""
    return 5e-7 + bits * 3e-9 + bits * bits * 1.5e-12


def fraction(bits: float) -> float:
    """Reducing one probability to its lowest terms, and writing it out."""
    return 3e-6 + bits * 1e-8 + bits * bits * 4.5e-12
