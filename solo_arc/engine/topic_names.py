"""A topic's key as it would stand in a sentence: `press` is "the press", and `wife` is "his wife"."""

import re
from functools import lru_cache

_OWNERS = {"he": "his", "she": "her", "they": "their", "it": "its"}
_PERSONAL = re.compile(
    "husband|wife|brother|sister|father|mother|family|children|parents|son|daughter|birthday|age|name|health"
    "|work|job|past|knee|scar|shift|pay|fee|orders|plan|secret|luggage|eyesight|lessons|sergeant"
)
_BARE = re.compile(
    r"(the|an?|his|her|its|their|your) .*|\w+sel(f|ves)|(?!hanging|wedding|crossing|warning|ring|king)\w+ing"
    r"|\w+ \d+|\w+ness|\w+ship|\w+wards"
    "|advice|help|manners|home|school|money|credit|mercy|sleep|food|tea|love|death|escape|release|prayer|magic"
    "|chess|steel|dirt|poultry|gossip|history|sunset|friday|saturday|sunday|lost property"
)


@lru_cache(maxsize=256)
def topic_in_a_sentence(name: str, texts: str, names: str, whole: str, owner: str = "") -> str:
    """It takes the article or capital that `texts`, the cast's `names` or the `whole` story's words give it.

    `owner` is a pronoun.
    """
    if name == "me" or name.startswith("my "):
        return "yourself" if name == "me" else f"your {name[3:]}"
    if owner and _PERSONAL.fullmatch(name):
        return f"{_OWNERS[owner]} {name}"
    if name.startswith("the ") and not name.islower():
        return name
    word = re.escape(name)
    if " " in name and (found := re.search(rf"\b([Tt]he )?{re.escape(name.title())}\b", whole)):
        return f"{'the ' * bool(found[1])}{name.title()}"
    for passage in (texts, names):
        if found := re.search(rf"\bthe ({word})\b(?![-'’])", passage, re.IGNORECASE):
            return f"the {found[1] if found[1].istitle() and (' ' in name or passage is names) else name}"
    if name[0].isupper() and re.search(rf"\b[Tt]he (?:[A-Z]\w+ )?{re.escape(name.split()[0])}\b", whole):
        return f"the {name}"
    proper = re.search(rf"(?<=[a-z,] )(?<![Tt]he ){re.escape(name.title())}\b", texts)
    if proper or re.search(rf"\b{re.escape(name.title())}\b", names):
        return name.title()
    if _BARE.fullmatch(name):
        return name.title() if name.endswith("day") else name
    return name if name[0].isupper() else f"the {name}"
