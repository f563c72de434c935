"""Numerals as the English words that read them aloud."""

import re

SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = dict(enumerate(("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"), 2))
SCALES = {10**9: "billion", 10**6: "million", 1000: "thousand", 100: "hundred"}  # largest first
MAX_DIGITS = 12  # what the scales can name

_ORDINALS = {
    **{"one": "first", "two": "second", "three": "third", "five": "fifth"},
    **{"eight": "eighth", "nine": "ninth", "twelve": "twelfth"},
}
_CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro"}

# For `re.VERBOSE`. `read_numeral` takes its matches.
NUMERAL = r"""
    (?P<hour>\d\d?) : (?P<minute>[0-5]\d) (?!\d)
  | (?P<minus>(?<![\w%-]) [-\u2212])? (?P<currency>[$£€])?
    (?P<whole>\d{1,3} (?:,\d{3})+ (?!\d) | \d+ | (?<![\w.]) (?=\.\d))
    (?: (?P<decimals>(?:\.\d+)+) | (?P<suffix>st|nd|rd|th|'?s) \b )?
"""


def read_numeral(numeral: re.Match[str]) -> list[str]:
    if numeral["hour"]:
        return _time(int(numeral["hour"]), int(numeral["minute"]))
    words = _whole(numeral["whole"])
    if suffix := numeral["suffix"]:
        words[-1] = _plural(words[-1]) if suffix in ("s", "'s") else _ordinal(words[-1])
    for decimals in (numeral["decimals"] or "").split(".")[1:]:
        words += ["point", *_digits(decimals)]
    if numeral["currency"]:
        words.append(_CURRENCIES[numeral["currency"]] + ("" if words == ["one"] else "s"))
    return ["minus", *words] if numeral["minus"] else words


def cardinal(number: int) -> list[str]:
    """105 is `one hundred five`. The number is not negative and has at most `MAX_DIGITS` digits."""
    if number < len(SMALL):
        return [SMALL[number]]
    scale = next((scale for scale in SCALES if scale <= number), 10)
    count, rest = divmod(number, scale)
    head = [TENS[count]] if scale == 10 else [*cardinal(count), SCALES[scale]]
    return head + cardinal(rest) if rest else head


def _whole(typed: str) -> list[str]:
    """Codes (a leading zero) and telephone numbers (eight digits or more, no commas) go digit by digit."""
    digits = typed.replace(",", "")
    if not digits or int(digits[0]) == 0 or len(digits) > (MAX_DIGITS if "," in typed else 7):
        return _digits(digits)
    return cardinal(int(digits))


def _digits(digits: str) -> list[str]:
    return [SMALL[int(digit)] for digit in digits]


def _time(hour: int, minute: int) -> list[str]:
    if minute == 0:
        return [*cardinal(hour), "o'clock"]
    return [*cardinal(hour), *(["oh"] if minute < 10 else []), *cardinal(minute)]


def _ordinal(word: str) -> str:
    return _ORDINALS.get(word) or (f"{word[:-1]}ieth" if word.endswith("y") else f"{word}th")


def _plural(word: str) -> str:
    return f"{word[:-1]}ies" if word.endswith("y") else f"{word}es" if word.endswith("x") else f"{word}s"
