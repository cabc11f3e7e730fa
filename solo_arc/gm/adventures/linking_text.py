"""The words that join a setting's obstacles into a story. They belong to no genre.

Each is a few wordings in a setting's grammar, with the slots `informant`, `weakness`, `motive` and `prize`
beside the story's own.
"""

from typing import NamedTuple

from solo_arc.aptitudes import Aptitude

Wordings = tuple[str, ...]

LEADS = (
    "{Ally} knows of two places to start, and there is time for one.",
    "There are two leads. Whichever you leave will be cold by morning.",
    "{Antagonist} has been careless in two places, and will not be for long.",
)
ROADS = ("Make for {place}", "Try {place}", "Follow the trail to {place}", "Go by way of {place}")
HINTS: dict[str, Wordings] = {
    "social": ("where there will be talking to do", "where people know things"),
    "physical": ("though the going is hard", "and expect to earn it"),
    "puzzle": ("where something does not add up", "and keep your wits about you"),
    "stealth": ("without being seen", "where you are not wanted"),
    "chase": ("and be ready to run", "while there is still someone to catch"),
    "strange": ("whatever they say about it", "where things are not as they should be"),
    "moral": ("where somebody is in trouble", "though you may not like what you find"),
}

SPOILS = (
    "For once you are ahead of {antagonist}, and the trail is fresh. There is also something to be had "
    "here, if you stay to get it: {prize}.",
    "That went well enough to leave you a choice. You can be after {antagonist} within the minute, or you "
    "can stop for something that has caught your eye: {prize}.",
)
TAKE = ("Take it, and find somewhere to catch your breath", "Stop for it, and take the longer road")
HURRY = ("Leave it, and press on while the trail is fresh", "Leave it, and take the short way")
HURRIED = (
    "You do not stop to eat or to ask questions, and you cover a great deal of ground.",
    "Whatever you might have learnt on the long road stays there. You make very good time.",
)
LETTERS = ("They are in {antagonist}'s own hand, and were meant to be burnt.",)

SETBACKS = (
    "Word of that will reach {antagonist}, and you are not clear yet.",
    "You have what you came for, or some of it. Getting away is another matter.",
    "It was a bad start, and it is not over.",
)
PUSH = ("Push on regardless, though it will hurt", "Force your way clear, and take the bruises")
PUSHED = ("You lose some skin, and no time.", "You will feel that tomorrow, but you are through.")
WAIT = ("Lie low until it blows over, and lose the time", "Sort it out properly, however long it takes")
WAITED = ("It takes hours. {Antagonist} uses every one.", "You come away whole, and late.")

TURNS = (
    "You stop to put together what you have heard, and it makes a shape that you do not like.",
    "The news finds you on the road, and you have to sit down.",
    "It comes out by accident, while you are resting.",
)

RUMOURS = (
    "You hear that {informant} once worked for {antagonist}, and did not leave on good terms.",
    "One name keeps coming up: {informant}, who knew {antagonist} before all this.",
)
TO_INFORMANT = ("Lose some time to find {informant}, and learn what {antagonist} is hiding",)
WARY = (
    "At the name of {antagonist}, the talk stops dead.",
    "You are told that there is nothing to tell, before you have asked.",
)
OFFER = ("Offer to help {informant} {motive}",)
LEAN = ("Talk of other things, and watch for the flinch", "Guess aloud, and see which guess lands")
TOLD = (
    "It comes out a little at a time: {antagonist} {weakness}. That is worth knowing.",
    "{Informant} checks that nobody is near, and tells you that {antagonist} {weakness}.",
)
REFUSED = (
    "{Informant} is more afraid of {antagonist} than of you. All that you get is directions.",
    "You come close. Then {informant} remembers an appointment, and points out your road.",
)

PLEAS = (
    "A message comes from {ally}, who has found people willing to stand with you, if you can reach them.",
    "{Ally} sends word of others with cause to hate {antagonist}. They want proof that you can win.",
)
TO_FAVOUR = ("Lose some time to win over {ally}'s friends",)
FAVOURS = (
    "{Ally}'s friends will be watching how you handle this.",
    "If {ally}'s friends are to follow you, it will be for what you do here.",
)
BACKED = (
    "{Ally}'s friends have seen enough. They will be there at the end.",
    "By evening {ally} has a dozen promises of help.",
)

THREE_LEADS = (
    "{Antagonist} has covered the trail well. {Ally} can think of three places where it may still show.",
    "Nobody will say where {antagonist} is to be found. There are three leads, and any two would tell you.",
)
UNSOLVED = (
    "You lay out what you have. It is not yet enough to say where {antagonist} will be.",
    "You go over it again from the beginning. There is still a hole in the middle.",
)
SOLVED = (
    "Two of the pieces fit. You know where {antagonist} will be, and that {informant} knows why.",
    "Side by side, your clues tell one story. It has {antagonist} at the end, and {informant} in the margin.",
)
DEDUCE = ("Act on what you know",)
GUESS = ("Give up the search, and lose some time on a guess",)
MISGUESSED = (
    "It was a good guess, and {antagonist} had made it first.",
    "You arrive at the wrong place, where you are expected.",
)

EXPECTED = (
    "{Antagonist} already knows your name, and has people out looking. Two ways are still open.",
    "By the time that you set out, {antagonist} has offered a reward for you. You had better not be caught.",
)
CAUGHT = (
    "People who work for {antagonist} are waiting round the next corner. They lock you in a storeroom, and "
    "go to ask what should be done with you. Somebody is tapping on the other side of the wall.",
    "You get no further. You wake behind a locked door, as the guest of {antagonist}. From the next room "
    "comes a cough, and then, more pointedly, another.",
)
SLIP = ("Slip out when the guard changes", "Be behind the door when it next opens")
SLIPPED = ("They will be guarding an empty room until morning.",)
RELEASED = ("You are put back. It is the next day before anyone is careless again.",)
ANSWER = ("Lose some time to reach the other prisoner",)
NEIGHBOUR = (
    "A loose panel takes most of the night. Behind it are a way out, and someone who is afraid to use it.",
)
SEIZED = (
    "{Antagonist} cannot get at you, and so has taken {ally}'s friends instead. A message says that they "
    "will be quite comfortable, for as long as you stay away.",
    "{Ally} finds you, out of breath. Since you are not to be had, {antagonist} has rounded up everyone "
    "who ever did {ally} a kindness.",
)
RESCUE = ("Lose some time to find where they are held",)
LEAVE = ("Leave them until it is over",)
LEFT = ("{Ally} says that it is the sensible thing, and does not look at you.",)
HELD = ("The way to the prisoners lies through here.",)
FREED = (
    "From there it is one door and one bolt. {Ally}'s friends come out blinking, and ask what they can do.",
)
UNFORGIVEN = (
    "The prisoners are let out two days later. They are glad that you won, and do not come to say so.",
)

IN_TIME = (
    "{Antagonist} is here, and you are in time. Whatever you have is what you will do it with.",
    "This is where it will be settled. {Antagonist} does not expect you yet.",
)
TOO_LATE = (
    "You know from the faces that you pass. It has taken you too long.",
    "{Antagonist} has not troubled to post a guard. There is no longer any need.",
)
FINISH = ("Go in, and {goal}", "Finish it")
SAVE_SOMETHING = ("Save what can still be saved",)
TOGETHER = ("{Ally}'s friends will tell it for years, each with a larger part than the last time.",)
SALVAGED = (
    "But some came through it who would not have, and they know whom to thank. {Antagonist} has not heard "
    "the last of you.",
    "It is not the ending that you promised {ally}. It is enough to begin again with.",
)


class Advantage(NamedTuple):
    """A way through the climax that a detour opens."""

    when: str
    skill: str
    aptitude: Aptitude
    text: Wordings
    success: Wordings
    failure: Wordings


ADVANTAGES = {
    "both": Advantage(
        "leverage and backing",
        "Leadership",
        "presence",
        ("Tell everyone what you know of {antagonist}, with {ally}'s friends at your back",),
        ("You say it once, clearly. When {antagonist} looks round for support, there is only yours.",),
        ("It is a fine speech. {Antagonist} needs only the minute that you spend on it.",),
    ),
    "leverage": Advantage(
        "leverage and not backing",
        "Intimidation",
        "presence",
        ("Use what {informant} told you",),
        ("You mention, quietly, that {antagonist} {weakness}. It buys the one moment that you need.",),
        ('"Yes," says {antagonist}. "And so you see why I cannot stop."',),
    ),
    "backing": Advantage(
        "backing and not leverage",
        "Leadership",
        "presence",
        ("Give {ally}'s friends the signal",),
        ("They come from every side at once. {Antagonist} had planned for you, but not for all of you.",),
        ("Half of them come, and half is not enough.",),
    ),
}
