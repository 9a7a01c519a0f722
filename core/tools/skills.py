"""The tool with which an agent reads its skills."""

from typing import Annotated

from pydantic import Field

from netdrill.core.errors import unknown
from netdrill.core.tools.skill_library import MAIN
from netdrill.core.tools.tool import Toolset, Workbench


async def read_skill(
    bench: Workbench,
    name: Annotated[str, Field(description="Leave it out to list the skills")] = "",
    file: Annotated[str, Field(description="Another text that the skill refers to")] = MAIN,
) -> str:
    """A troubleshooting skill: the method for one family of faults."""
    assert bench.library
    if not name:
        return bench.library.index
    if not (skill := bench.library.skills.get(name)):
        raise unknown("skill", name, bench.library.skills)
    if (file := file.removeprefix("./")) not in skill.files:
        raise unknown("file", file, skill.files, name)
    return skill.files[file]


TOOLS = Toolset(read_skill, fits=lambda bench: bool(bench.library))
