"""Reading NIKA 0.2's `config/nika.yaml`, as the settings that its keys stand for."""

from pathlib import Path

from netdrill.core.system.text import read_user_file
from netdrill.core.system.yaml_nodes import mapping, reading, text_of

_SIZE_LIMIT = 1 << 20
_SETTINGS = {  # any other key has no meaning here
    "agent.type": "AGENT_TYPE",
    "agent.provider": "LLM_PROVIDER",
    "agent.model": "MODEL",
    "agent.base_url": "BASE_URL",
    "agent.max_steps": "MAX_STEPS",
    "agent.timeout_sec": "TIME_LIMIT",
    "agent.reasoning_effort": "REASONING_EFFORT",
    "agent.enable_skills": "ENABLE_SKILLS",
    "nika.result_dir": "RESULT_DIR",
    "nika.judge.provider": "JUDGE_PROVIDER",
    "nika.judge.model": "JUDGE_MODEL",
    "benchmark.release": "BENCHMARK_RELEASE",
    "benchmark.split": "BENCHMARK_SPLIT",
    "benchmark.batch_size": "BATCH_SIZE",
    "benchmark.case_timeout_sec": "CASE_TIMEOUT",
    "benchmark.resume": "RESUME",
}


def read_run_config(path: Path) -> dict[str, str]:
    """The settings in a file, by their names without a prefix."""
    found = {}
    with reading(
        path, read_user_file(path, _SIZE_LIMIT, "a run configuration"), "`agent:` or `benchmark:`"
    ) as document:
        for key, name in _SETTINGS.items():
            *sections, last = key.split(".")
            entries = mapping(document, "the file")
            for section in sections:
                entries = mapping(entries[section], f"`{section}`") if section in entries else {}
            found[name] = text_of(entries.get(last), key)
    return found
