"""What the forms of one English word share."""

import re
from functools import lru_cache

_IRREGULAR = dict(
    pair.split(":")
    for pair in """
    ate:eat bent:bend bitten:bite blew:blow blown:blow bought:buy broke:break broken:break brought:bring
    built:build burnt:burn came:come caught:catch children:child chose:choose clung:cling crept:creep
    dealt:deal did:do does:do doing:do done:do dove:dive drank:drink drawn:draw drew:draw driven:drive
    drove:drive dug:dig dying:die fallen:fall fed:feed feet:foot fell:fall felt:feel fled:flee flew:fly
    flown:fly flung:fling fought:fight found:find froze:freeze gave:give given:give goes:go going:go gone:go
    got:get has:have had:have heard:hear held:hold hid:hide hidden:hide hung:hang kept:keep knelt:kneel
    knew:know knives:knife known:know leapt:leap led:lead lied:lie lies:lie lit:light lying:lie made:make
    men:man met:meet mice:mouse paid:pay ran:run ridden:ride rode:ride said:say sang:sing sat:sit seen:see
    sent:send shook:shake shot:shoot slept:sleep slid:slide slunk:slink snuck:sneak sold:sell sought:seek
    spoke:speak sprang:spring spun:spin stole:steal stolen:steal stood:stand struck:strike stuck:stick
    sung:sing swam:swim swept:sweep swore:swear swung:swing taken:take taught:teach teeth:tooth
    thieves:thief thought:think threw:throw thrown:throw tied:tie ties:tie told:tell took:take tore:tear
    tying:tie untying:untie untied:untie used:use using:use went:go wolves:wolf women:woman wore:wear
    wove:weave written:write wrote:write being:be were:was skis:ski
    """.split()  # noqa: SIM905
)
_WHOLE = re.compile(
    r"(some|any|no|every)thing|evening|morning|ceiling|building|clearing|herring|.*eed|news|embed"
)
_SHORT = re.compile(r"(?:[^aeiou]|qu)*[aeiouy][^aeiouwxy]")
_VOWEL = re.compile(r"[aeiouy]")
_DERIVED = re.compile(
    r"(?<=...)(s?manship|s?craft|play|work|ations?|ators?|at|ions?|ment|ance|ence|ery|ry|er|or|ist|ism|ic|y)$"
)


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """A lower-case word without its inflection or its American spelling. Not always a word itself."""
    word = _IRREGULAR.get(word, word)
    if len(word) > 3 and not _WHOLE.fullmatch(word):
        word = _uninflected(word)
    if len(word) > 3 and word[-1] == "e" and word[-2] != "e" and not _SHORT.fullmatch(word[:-1]):
        word = word[:-1]
    if len(word) > 5:
        if word.endswith(("iz", "yz")):
            return word[:-1] + "s"
        if word.endswith("our"):
            return word[:-2] + "r"
        if word.endswith("ll"):
            return word[:-1]
    return word


def _uninflected(word: str) -> str:
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return word[:-3] + "y"
    if word[-1] == "s" and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    ending = 3 if word.endswith("ing") else 2 if word.endswith("ed") and not word.endswith("eed") else 0
    if not ending or len(base := word[:-ending]) < 3 or not _VOWEL.search(base):
        return word
    if len(base) > 3 and base[-1] == base[-2] and base[-1] in "bdgmnprtv":
        return base[:-1]
    return base + "e" if _SHORT.fullmatch(base) else base


def root(word: str) -> str:
    """What is left of a word in a skill's name: Negotiate, Negotiator and Negotiation are one."""
    return _DERIVED.sub("", stem(word)).rstrip("e")


def is_short(word: str) -> bool:
    """Whether the last letter doubles before -ing, as in "whip"."""
    return bool(_SHORT.fullmatch(word))


def plain_form(word: str) -> str:
    """The dictionary form of an irregular word; any other as it is."""
    return _IRREGULAR.get(word, word)
