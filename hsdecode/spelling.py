"""One spelling for the words of grammars, transcripts and lexicons, however they were typed."""

import re


def clean_words(text: str) -> list[str]:
    """The words of a sentence as typed, in lower case and without punctuation."""
    return re.findall(r"\w+(?:'\w+)*", text.lower().replace("\u2019", "'"))
