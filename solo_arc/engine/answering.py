"""Taking a choice that asks the player for a word, with their answer."""

from solo_arc.content.scenario.answers import LONGEST_WORD, AnswerChoice, answer_id, word_key
from solo_arc.content.scenario.schema import Choice
from solo_arc.engine.outcomes import set_variable
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.step import Step
from solo_arc.errors import Refused
from solo_arc.records import record


@record("answer", "word")
class GiveWord(Choose):
    """A `word` that a condition asks about is stored as its author spelt it, and any other as typed."""

    word: str = ""

    def typed(self) -> str:
        return answer_id(self.option, self.word).strip()

    def begin(self, step: Step, choice: Choice) -> None:
        if not choice.ask:
            raise Refused("That option asks for no word.")
        if len(self.word) > LONGEST_WORD:
            raise Refused(f"That is too long: answer in at most {LONGEST_WORD} characters.")
        Choose.begin(self, step, choice)
        if self.word:
            known = (each.word for each in step.scene.choices.values() if isinstance(each, AnswerChoice))
            word = next((each for each in known if word_key(each) == word_key(self.word)), self.word)
            set_variable(step, choice.ask.into, word)
