"""Numbers as the reader's language writes them."""

from fractions import Fraction

from bourgade.text.locale import language


def decimal(value: float | Fraction, places: int = 2, sign: str = "-") -> str:
    """A rounded number; `sign` is as in a format specification."""
    text = f"{float(value):{sign}z,.{places}f}"
    if language() == "fr":
        return text.replace(",", "\u00a0").replace(".", ",")
    return text


def percent(share: float | Fraction, places: int = 1) -> str:
    """A share, never rounded to 0% or 100% unless it is exactly that.

    >>> percent(1 / 3), percent(0.0001), percent(0.999, 0)
    ('33.3%', '<0.1%', '>99%')
    """
    step = 10.0**-places
    value = float(share) * 100
    if share > 0 and value < step:
        text = "<" + decimal(step, places)
    elif share < 1 and value > 100 - step:
        text = ">" + decimal(100 - step, places)
    else:
        text = decimal(value, places)
    return text + ("\u00a0%" if language() == "fr" else "%")
