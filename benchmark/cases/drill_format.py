"""The format of a drill file: one incident of a user's own, with its ticket, its answer and its lesson."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from netdrill.core.errors import BadInput
from netdrill.core.system.yaml_models import StrictModel

_LONGEST, _MOST_STEPS = 200_000, 100

Text = Annotated[str, Field(max_length=_LONGEST)]
_Names = Annotated[
    list[str], BeforeValidator(lambda given: re.findall(r"[^\s,]+", given) if type(given) is str else given)
]
_Lower = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)


class Step(StrictModel):
    """One part of the change: either an edit of a file, or commands with their undo."""

    node: str = Field(description="The node in which it is done")
    file: str = Field(
        default="", description="A file to edit. FRR, nftables, BIND, nginx and the DHCP server load theirs"
    )
    old: Text = Field(
        default="", alias="replace", description="Text that the file has exactly once, whatever its spacing"
    )
    new: Text = Field(default="", alias="with", description="What takes its place. By default it is removed")
    run: Text = Field(default="", description="Shell commands, in place of an edit")
    undo: Text = Field(default="", description="Shell commands that reverse `run`")

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        is_edit, is_command = bool(self.file or self.old or self.new), bool(self.run or self.undo)
        if is_edit == is_command:
            raise ValueError("a step has either `file`, `replace` and `with`, or else `run` and `undo`")
        needed = {"file": self.file, "replace": self.old} if is_edit else {"run": self.run, "undo": self.undo}
        for key in (key for key, value in needed.items() if not value):
            raise ValueError(f"this step needs `{key}` too")
        if is_edit and self.old.split() == self.new.split():
            raise ValueError("`with` is the same as `replace`, so nothing would change")
        return self

    def edited(self, text: str) -> str:
        """The file's text after this edit. Raises BadInput unless it has the old text exactly once.

        The new text's later lines are indented as its first is. A line that is left blank is removed.
        """
        words = r"\s+".join(map(re.escape, self.old.split()))
        # The old text mustn't end or begin inside a word or a number, as `remote-as 2` would in `remote-as 20`.
        whole = rf"(?<!\w(?=\w)){words}(?!(?<=\w)\w)"
        if len(found := list(re.finditer(whole, text))) != 1:
            raise BadInput(f"{self.file} on {self.node} has that text {len(found)} times, and it must have it once")
        above, _, left = text[: found[0].start()].rpartition("\n")
        right, _, below = text[found[0].end() :].partition("\n")
        indent = left[: len(left) - len(left.lstrip())]
        line = left + self.new.replace("\n", f"\n{indent}") + right
        return above + "\n" * (len(left) < found[0].start()) + f"{line}\n" * bool(line.strip()) + below


class Answer(StrictModel):
    """The answers that count as right."""

    causes: _Names = Field(min_length=1, description="Ids from `netdrill failure list`. Any one of them is right")
    devices: _Names = Field(
        default=[], description="All of these must be named. Default: the nodes that the change is made in"
    )
    or_devices: list[Annotated[_Names, Field(min_length=1)]] = Field(
        default=[], description="Other sets of devices that are as right"
    )


class Evidence(StrictModel):
    """A command that shows the cause, by which a repair is told from a workaround."""

    node: str
    run: Text
    shows: str = Field(default="", description="Text that it prints only with the fault")
    lacks: str = Field(default="", description="Text that it prints only without the fault")

    @model_validator(mode="after")
    def _has_one_text(self) -> Self:
        if bool(self.shows) == bool(self.lacks):
            raise ValueError("give either `shows` or `lacks`")
        return self


class Incident(StrictModel):
    """The part of a drill that decides what is done to the lab, and how an answer is scored."""

    change: list[Step] = Field(min_length=1, max_length=_MOST_STEPS, description="What breaks the lab, in order")
    answer: Answer
    evidence: Evidence | None = Field(default=None, description="Default: the changed lines of the first edited file")


class DrillFile(Incident):
    """A drill for netdrill."""

    model_config = ConfigDict(title="netdrill drill")

    title: str = Field(default="", max_length=200, description="For lists of drills, so it mustn't give the cause away")
    lab: str = Field(description="A lab's name, or the path of your own lab from this file's folder")
    size: Annotated[Literal["s", "m", "l"] | None, _Lower] = None
    realism: Annotated[Literal["production", "clean"], _Lower] = "production"
    seed: int = Field(default=0, gt=-(10**18), lt=10**18, description="Chooses a production lab's oddities and history")
    ticket: Text = Field(
        default="", description="What the reporter says. Default: one that is written from the symptoms"
    )
    hints: list[Text] = Field(default=[], max_length=3, description="From vague to specific. Default: netdrill's own")
    summary: Text = Field(default="", description="What was changed, for the debrief. Default: the steps")
    lesson: Text = Field(default="", description="What to remember, for the debrief and the post-mortem")
