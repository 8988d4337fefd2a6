"""Numbers as Weka prints them."""

from decimal import ROUND_HALF_UP, Context, Decimal

from apriori_trace.mining.edition import Edition

HUNDREDTH = Decimal("0.01")
EVERY_DIGIT = Context(prec=400, rounding=ROUND_HALF_UP)


def two_decimals(value: float, edition: Edition) -> str:
    """At most two decimals, so a confidence of 210/211 prints as 1.

    >>> from apriori_trace.mining.edition import WEKA_3_6_0, WEKA_3_8
    >>> [two_decimals(x, WEKA_3_8) for x in (210 / 211, 0.625, -0.001)]
    ['1', '0.63', '-0']
    >>> two_decimals(-0.001, WEKA_3_6_0)
    '0'
    """
    if edition.rounds_exact_value:
        text = str(EVERY_DIGIT.quantize(Decimal(value), HUNDREDTH))
    else:
        hundredths = int(abs(value) * 100 + 0.5)
        sign = "-" if value < 0 and hundredths else ""
        text = f"{sign}{hundredths // 100}.{hundredths % 100:02}"
    return text.rstrip("0").rstrip(".")
