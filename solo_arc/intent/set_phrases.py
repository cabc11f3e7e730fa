"""Lines that mean the same in any scene: thanks, insults, "where am I?", "listen"."""

import re
from typing import Literal

from solo_arc.intent.evidence import LineInScene
from solo_arc.intent.sentence import Word, is_adverb
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.thesaurus import marks

SetPhrase = Literal[
    "greeting", "farewell", "thanks", "apology", "sympathy", "affection", "praise", "insult", "threat",
    "gesture", "health", "wants", "help", "identity", "more", "advice",
    "story", "place", "exits", "company", "hero", "time", "listen", "smell", "filler", "save", "take_all",
    "assent", "direction", "giving_up",
]  # fmt: skip

_RUDE = (
    "idiot|fool|crook|liar|thief|cheat|coward|bastard|moron|swine|pig|hag|witch|cow|bitch|jerk|ass|arse"
    "|asshole|arsehole|fraud|scoundrel|villain|monster|oaf|git|prat|twit|loser|brat|bully|snake|rat|bat|dick"
    "|stupid|ugly|useless|horrible|awful|pathetic|rude|disgusting|boring|mad|crazy|evil|disgrace|worst"
)
_KIND = (
    "brave|kind|clever|smart|lovely|beautiful|pretty|handsome|wonderful|great|amazing|brilliant|good|nice"
    "|sweet|wise|marvellous|best|genius|star|cute|adorable|funny|magnificent|splendid|fine"
)
_WELL = r"(all right|alright|ok|okay|well|hurt|fine|holding up|coping|feeling( \w+)?|doing( \w+)?|keeping)"
_HERE = r"( (here|now|today|tonight|exactly|then|around here))*"
_PATTERNS: dict[SetPhrase, str] = {
    "greeting": r"(hello|hi|hey|hiya|hallo|hullo|howdy|greetings?|greet|(good )?(morning|afternoon|evening)"
    r"|good day|how do you do|(nice|pleased|good) to (meet|see) you|introduce myself)( there| all| again)?",
    "farewell": r"((good ?)?bye( bye)?|farewell|good ?night|cheerio|see you( later| soon| around)?"
    r"|take care|good luck|(bid|wave|wish) (farewell|goodbye))( for now| then)?",
    "thanks": r"(many )?(thanks?( you)?|cheers|ta|much obliged|am grateful|appreciate (it|that))"
    r"( (much|a lot|anyway|again|kindly))*( for( \w+){1,4})?",
    "sympathy": r"(am )?sorry (for your|about your|to hear|(that )?you|about (his|her))( \w+){0,4}"
    r"|((offer|give|express) )?(my )?(condolences|sympathy|sympathies)( \w+){0,4}"
    r"|comfort|console|reassure|sympathi[sz]e|cheer up|(you )?poor (thing|you|soul|kid|dear|man|woman)"
    r"|(it|everything|all) (will|is going to) be (all right|alright|ok|okay|fine|well)"
    r"|do not (worry|cry|be (sad|afraid|scared))|there there|it is not your fault"
    r"|that (is|must be|must have been) (terrible|awful|sad|hard|dreadful)|how (sad|awful|terrible)",
    "apology": r"((am )?sorry|apologi[sz]e|(my )?apologies|forgive me|pardon me|beg (your )?pardon|my bad)"
    r"( (about|for) (that|this|it))?",
    "affection": r"(hug|embrace|cuddle|kiss|love you|(give|blow) an? (\w+ )?(hug|kiss|cuddle)"
    r"|(hold|squeeze|take) (\w+ )?hand|put (my|an) arms? a?round|ruffle (\w+ )?hair"
    r"|pat( on)? (\w+ )?(head|back|shoulder|arm|hand))( on the \w+| goodbye| tight)?",
    "praise": rf"(compliment|praise|congratulate|flatter)( (on )?\w+( \w+)?)?|congratulations|well done|bravo"
    rf"|good (job|work|for you)|you (are|look) (an? |the )?({_KIND})( \w+)?|(like|love|admire) your \w+"
    r"|like you",
    "insult": rf"insult|mock|(swear|spit|sneer)|(you )?(are )?(an? |the |such an? )?(\w+ ){{0,2}}({_RUDE})"
    r"|you (\w+ )?(silly|daft|nosy|miserable|pompous|wretched)( \w+){1,2}"
    rf"|call (an? )?(\w+ )?({_RUDE})|shut up|go to hell|get lost|hate you|you (suck|stink|smell)"
    r"|(fuck|screw|damn|curse|sod|piss|bugger) (you|off)|stick (out )?my tongue( out)?",
    "threat": r"(attack|hit|punch|kick|slap|stab|kill|murder|strangle|shoot|fight|strike|headbutt|beat up)"
    r"( (in|on) the \w+| with (my|the|an?) \w+( \w+)?)?",
    "gesture": r"smile|grin|nod|wave|wink|bow|curtse?y|salute|shrug|laugh|sigh|frown|(tip|doff|raise) my hat"
    r"|shake (\w+ )?hands?|high five",
    "health": rf"how (are|is|have|do|does)( you)?( been| feel| {_WELL})?{_HERE}|how is it going"
    rf"|((are|is|if|whether) )?(you )?(is )?{_WELL}{_HERE}|how are things|what is (wrong|the matter)",
    "wants": rf"what (do you |does )?(want|need)s?( (from|of|with) me| me to do)?{_HERE}"
    rf"|(how )?can help( you)?|what can do for you|(why are you|what are you doing){_HERE}",
    "help": r"((can|could|will|would) you |(do you )?want to )?"
    r"(help (me|us)( out)?|(come|go) (with (me|us)|along)|(join|follow) (me|us))"
    r"|(can|could|will|would) you help|need (your |some )?help"
    r"|for help|to (help( me)?|come( with me| along)?)",
    "identity": r"who (are|might) you( be)?|what is your name|(for )?(your|his|her|their) name|name"
    r"|(tell me )?about (your|him|her|them)sel(f|ves)|what do you do( here)?|introduce yourself",
    "more": r"why|how so|how come|(tell me )?more|(is there )?(anything|what) else|what do you mean"
    r"|explain|elaborate|and|what|huh|pardon|really|then what|what happened (then|next)",
    "advice": rf"what (should|shall|do|can|must|am)( (supposed|meant) to| (need|have) to)? do( \w+)?{_HERE}"
    r"|what( next)? now|now what|what next|am (stuck|lost|confused)|do not know what to do"
    r"|((do you have|have you|got|for) )?(any |some )?(advice|tips|ideas|suggestions)( for me)?"
    r"|what (would you do|do you (suggest|advise|recommend)|is the plan)|where (should|do) (go|start)( \w+)?"
    r"|(give me|need) a (hint|clue)|how do (play|win)",
    "story": rf"what (is (going on|happening|up|all this( about)?|this about|the (problem|trouble|situation))"
    rf"|(has )?happened|am doing|is my (goal|job|mission|quest|task)){_HERE}|why am{_HERE}",
    "place": rf"where (am|are|is this( place)?){_HERE}|what (is this|sort of|kind of) (place|room)( is this)?"
    r"|what place is this",
    "exits": r"exits?|(list |show )?(options|choices)|where can go( \w+| from here)?|which way"
    r"|what are (my|the) (options|choices|exits)",
    "company": r"who (else )?is (here|there|around|about|with me)|(is )?any(one|body)( else)? (here|there)"
    r"|who can (talk|speak)",
    "hero": r"who am|what is my name|what do look like|(x|l|examine|look at|inspect|describe|check) "
    r"(me|myself|self)",
    "time": r"what time is it|what is the time",
    "listen": r"listen( around| hard| in)?|what (do|can) hear",
    "smell": r"(smell|sniff)( around| the air)?|what (do|can) smell|what is that smell",
    "filler": r"h+m+|u+m+|e+r+m*|a+h+|o+h+|lol|(ha)+|heh|wow|cool|interesting|i see|xyzzy|plugh|test",
    "save": r"(save|load|restore)( (the |my )?game)?",
    "assent": r"((yes|yeah|ok|okay|sure|fine|all right|alright|right|well) ?)*"
    r"(will (do it|help( you)?|try|do my best)|agreed?|deal|accept|am ready"
    r"|leave it to me|count me in)?( then)?",
    "giving_up": r"surrender|give (up|in)|forfeit|capitulate|concede|resign|yield",
    "direction": r"((go|walk|head) )?([nsew]|[ns][ew]|(north|south) ?(east|west)?|east|west)",
    "take_all": r"(take|get|grab|pick up) (all|everything)",
}
_COMPILED = {name: re.compile(pattern) for name, pattern in _PATTERNS.items()}
_WORDED: dict[SetPhrase, str] = {
    "farewell": "goodbye|farewell|good ?night",
    "thanks": "thank",
    "apology": "apolog|sorry",
    "sympathy": "comfort|console|reassure|sympath|condol",
    "affection": "hug|embrace|kiss",
    "praise": "compliment|praise|flatter|congratulate",
    "insult": "insult|mock|taunt|heckle",
    "gesture": "bow |salute|shake hands",
    "listen": "listen|eavesdrop",
    "smell": "smell|sniff",
}
_UNSAID = frozenset(
    {"i", "we", "please", "oh", "so", "just", "very", "really", "too", "quite", "anyway", "dear", "sir"}
    | {"madam", "mate", "mr", "mrs", "miss", "him", "them", "he", "she", "they", "everyone"}
)
_FRAMING = re.compile(
    r"^((ok|okay|well|and|but|try to|will) )?((say|tell|ask|shout|whisper)( to)?( that)? )?"
)
_CALLED = re.compile(r", (\w+)\W*$")
_TRAILING = re.compile(r"( (to|at|with|for|the|her))+$")


def set_phrase(line: LineInScene) -> SetPhrase | None:
    """Which of them the whole line is, whoever it is said to."""
    said = line.said
    if said.mood == "musing" and not said.plain.startswith("what"):
        return None
    for wording in dict.fromkeys([said.plain, *_bare_wordings(line)]):
        found = next((name for name, pattern in _COMPILED.items() if pattern.fullmatch(wording)), None)
        if found and wording and _stands(found, wording, line):
            return found
    return None


def is_worded_as(phrase: SetPhrase, text: str) -> bool:
    """Whether an author's wording for an option is of this very act."""
    return phrase in _WORDED and bool(re.search(rf"(?<!not )\b({_WORDED[phrase]})", text, re.IGNORECASE))


def _stands(phrase: SetPhrase, wording: str, line: LineInScene) -> bool:
    """ "Rat" and "kick the rat" are no insults, and "ok" asks after nobody."""
    said = line.said
    if phrase == "insult" and re.search(rf"\b({_RUDE})$", wording):
        called = said.has("you", "call") or bool(said.called) or wording.startswith("is ")
        return called and not (said.verb and said.mood == "act" and not said.has("call", "you"))
    if phrase == "hero":
        return not said.has("them", "him", "her", "everyone")
    if phrase == "health":
        return said.mood == "question" and (" " in wording or bool(line.addressee))
    if phrase in ("listen", "smell", "exits", "place", "story", "save", "filler"):
        return not _names(line) or (
            phrase in ("place", "story") and bool(line.addressee) and "are" not in wording
        )
    return True


def _names(line: LineInScene) -> list[Word]:
    """The words that name someone here, with the "the old" that leads up to them."""
    said, found = line.said.sense.words, list[Word]()
    for place, word in enumerate(said):
        if word.text in line.stage.names or (word.noun and line.stage.person_in([word])):
            before = said[max(0, place - 2) : place]
            start = next((i for i, each in enumerate(before) if each.text == "the"), len(before))
            found += [*before[start:], word]
    return found


def _bare_wordings(line: LineInScene) -> list[str]:
    """ "Say thank you to Mrs Oake" is "thank you"."""
    named = _names(line)
    left = [word.text for word in line.said.sense.words if word not in named and word.text not in _UNSAID]
    if (called := _CALLED.search(line.said.text)) and "p" in marks(stem(called[1].lower())) and left[1:]:
        left = [text for text in left if text != called[1].lower()]
    plain = " ".join(
        text for text in left if not (text.endswith("ly") and is_adverb(text) and text != "lovely")
    )
    without_her = re.sub(r"^(\w+) her\b", r"\1", plain)
    framed = [_FRAMING.sub("", each) for each in (plain, without_her)]
    return [each for text in (plain, *framed) for each in (text, _TRAILING.sub("", text))]
