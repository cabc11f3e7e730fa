"""Spotting narration that contradicts a roll. It only adds colour, so a lost sentence costs little."""

import re

_OF_FAILURE = r"""fail(?:s|ed|ing|ure)?(?!\ to\ (?:notice|see|hear))|miss(?:es|ed)|you\ miss|falls?\ short
    |in\ vain|to\ no\ avail|too\ late|no\ use|futile|hopeless\w*|nothing\ happens|out\ of\ (?:your\ )?reach
    |(?:chances?|hopes?|moment|opportunity)\ (?:is|are|has|have)\ (?:gone|lost|slim|passed|slipped)
    |disappoint\w*|frustrat\w*|despair\w*|resignation|(?:heart|stomach|spirits?)\ (?:sink|drop)\w*
    |your\ \w+\ falters?|you(?:'ve|\ have)?\ (?:lose|lost|give\ up|struggle\ to|(?:are\ )?unable)
    |you\ (?:can't|cannot)(?!\ help)|refuses?\ to|(?:won't|will\ not|doesn't|does\ not)\ (?:budge|work|open)
    |(?:remains?|stays?|still)\ (?:shut|closed|locked|stuck|hidden|unmoved|unconvinced|a\ mystery)"""
_OF_SUCCESS = r"""succe(?:eds?|eded|ss|ssful|ssfully)|triumph\w*|victor(?:y|ious)|accomplish\w*|elat(?:ed|ion)
    |you\ manage\ to|you(?:'ve|\ have)\ (?:done\ it|made\ it|won)|you\ (?:win|make\ it)|it\ work(?:s|ed)
    |(?:sense|surge|rush|wave|sigh)\ of\ (?:relief|pride|satisfaction)|relief\ (?:washes|floods)
    |(?:clicks|springs|swings)\ open|(?:roars|hums|flickers|sputters)\ (?:in)?to\ life"""
_OPPOSITE = {
    result: re.compile(rf"\b(?:{words})\b", re.I | re.X)
    for result, words in (("success", _OF_FAILURE), ("failure", _OF_SUCCESS))
}


def denies(sentence: str, result: str, outcome: str) -> bool:
    """Whether a sentence contradicts the result. The `outcome`'s own words never do: success may cost."""
    found = _OPPOSITE[result].finditer(sentence.replace("’", "'")) if result else ()
    return any(words[0].lower() not in outcome.lower() for words in found)
