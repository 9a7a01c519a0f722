"""When a model service is to blame for a command agent's missing answer, and when the agent is."""

import json
import threading

import pytest

from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.relay import silence
from netdrill.core.store import events
from tests.support import protocols
from tests.support import provider as scripted
from tests.support.labs import booted, swept
from tests.support.provider import declines, fails, paced, says
from tests.support.relay import ASKING, time_from_first_request, told
from tests.support.services import services

SHORT = AttemptOptions(time_limit=3)


@pytest.fixture(scope="module")
async def session():
    async with booted() as session:
        yield session


@pytest.fixture
def over():
    """What a hung service waits for."""
    yield (event := threading.Event())
    event.set()


@pytest.fixture
def outcome(attempt, monkeypatch, over):
    async def run(work, *script, attempt_options=SHORT, provider="openai"):
        source = f"""{ASKING}
def fails(*arguments, **more):
    try:
        return not ask(*arguments, **more)
    except OSError:
        return True

def f(gateway):
    {work}
"""
        time_from_first_request(monkeypatch)
        with services(*script):
            result, log = await attempt("agent.py:f", source, attempt_options, provider=provider)
            over.set()
        print(result.reason, log)
        assert result.metrics.counts == (result.outcome != "provider_error")
        return result.outcome

    return run


@pytest.mark.parametrize(
    ("work", "piece"),
    [
        ("ask('chat')", None),
        ("ask('chat', stream=True)", 2),
        ("while fails('chat', timeout=0.3): pass", None),
        ("ask('chat', timeout=0.3)", None),
    ],
    ids=["before its reply", "in its reply", "through retries", "after the agent gave up"],
)
async def test_a_service_that_hangs_until_the_time_limit_is_to_blame(outcome, over, work, piece):
    step = paced(says("Hm."), lambda n: n == piece and over.wait()) if piece else lambda: over.wait() and says("")
    assert await outcome(work, step) == "provider_error"


async def test_an_agent_that_gives_up_on_a_hung_service_is_excused_before_the_time_limit(outcome, over, monkeypatch):
    monkeypatch.setattr(silence, "HUNG_SECONDS", 1)
    step = paced(says("Hm."), lambda _: over.wait())
    assert await outcome("ask('chat', timeout=0.1)", step, attempt_options=AttemptOptions()) == "provider_error"


@pytest.mark.parametrize("status", [429, 500])
async def test_a_service_that_fails_until_the_time_limit_is_to_blame(outcome, status):
    assert await outcome("while fails('chat'): time.sleep(0.2)", fails(status)) == "provider_error"


@pytest.mark.parametrize(
    ("block", "expected"), [("thinking", "no_answer"), ("text", "provider_error")], ids=["thinking", "stuck"]
)
async def test_pings_show_that_a_model_is_at_work_only_while_it_thinks(outcome, over, monkeypatch, block, expected):
    def pinging(*arguments):
        kind, pieces = protocols.reply(*arguments)
        start = {"type": "content_block_start", "index": 0, "content_block": {"type": block, block: ""}}
        return kind, [pieces[0], f"data: {json.dumps(start)}\n\n", *['event: ping\ndata: {"type": "ping"}\n\n'] * 600]

    monkeypatch.setattr(scripted, "reply", pinging)
    assert await outcome("ask('messages')", paced(says(""), lambda _: over.wait(0.1))) == expected


@pytest.mark.parametrize(
    "work",
    [
        "unread = send('chat', stream=True); time.sleep(60)",
        "connection = http.client.HTTPConnection(os.environ['OPENAI_BASE_URL'].split('/')[2]);"
        "connection.request('POST', '/v1/chat/completions', b'{', {'Content-Length': '99'}); time.sleep(60)",
        "send('chat', stream=True).close(); time.sleep(60)",
    ],
    ids=["reading nothing", "sending half a request", "hanging up"],
)
async def test_an_agent_that_stalls_its_own_request_is_not_excused(outcome, work):
    assert await outcome(work, paced(says("x" * 2_000_000), lambda _: None)) == "no_answer"


async def test_an_agent_that_gives_up_on_a_slow_reply_is_not_excused(outcome, over):
    step = paced(says("Hm."), lambda number: number or over.wait(1))
    assert await outcome("ask('chat', timeout=0.1)", step, attempt_options=AttemptOptions()) == "agent_error"


async def test_an_agent_that_goes_on_working_is_not_excused_by_a_hung_request(outcome, over):
    work = "fails('chat', timeout=0.1)\n    while True: gateway.call('exec_shell', host_name='pc1', command='true')"
    assert await outcome(work, lambda: over.wait() and says("")) == "no_answer"


async def test_an_agent_that_idles_after_one_failure_is_not_excused(outcome):
    assert await outcome("fails('chat'); time.sleep(60)", fails(503)) == "no_answer"


async def test_an_agent_cant_report_a_wait_itself(outcome):
    work = "gateway.request('/events', {'kind': 'model_wait', 'waiting': True}); time.sleep(60)"
    assert await outcome(work, says("")) == "agent_error"


@pytest.mark.parametrize(
    ("status", "work", "expected"),
    [
        (401, "ask('chat', 'odd')", "agent_error"),
        (403, "ask('chat'); ask('chat', 'odd', model='gpt-5.4')", "agent_error"),
        (500, "while fails('chat', 'odd'): time.sleep(0.2)", "no_answer"),
    ],
)
async def test_a_failure_that_only_the_agents_own_request_gets_is_not_excused(
    outcome, monkeypatch, status, work, expected
):
    def refusal(_, model, request, *__):
        return (status, "Not that.") if "odd" in json.dumps(request) or model.name == "gpt-5.4" else None

    monkeypatch.setattr(scripted, "refusal", refusal)
    assert await outcome(work, says("Hm.")) == expected


@pytest.mark.parametrize(
    ("failure", "expected"),
    [(fails(500), "provider_error"), (fails(429, "Request too large for gpt-4.1"), "agent_error")],
)
async def test_a_passing_failure_is_excused_but_an_oversized_request_is_not(outcome, failure, expected):
    assert await outcome("ask('chat')", failure, says("Hm."), attempt_options=AttemptOptions()) == expected


LOOK = "gateway.call('exec_shell', host_name='pc1', command='true')"


@pytest.mark.parametrize(
    ("work", "expected"),
    [
        ("fails('chat'); ask('messages'); raise KeyError", "agent_error"),
        ("fails('messages'); ask('chat'); raise KeyError", "agent_error"),
        (f"fails('chat'); {LOOK}; raise KeyError", "agent_error"),
        (f"{LOOK}; ask('messages')", "provider_error"),
    ],
    ids=["another service answered", "the other way round", "it called a tool", "it was the last thing"],
)
async def test_only_a_failure_that_the_agent_ended_on_is_excused(outcome, work, expected):
    assert await outcome(work, fails(429), says("Hm."), attempt_options=AttemptOptions(), provider=None) == expected


async def test_a_hung_request_is_no_excuse_for_an_agent_that_called_a_tool_afterwards(outcome, over, monkeypatch):
    monkeypatch.setattr(silence, "HUNG_SECONDS", 1)
    work, step = f"fails('chat', timeout=0.3); {LOOK}; raise KeyError", paced(says("Hm."), lambda _: over.wait())
    assert await outcome(work, step, attempt_options=AttemptOptions()) == "agent_error"


async def test_a_models_own_unreadable_call_is_not_excused(outcome):
    failure = fails(500, "error parsing tool call: raw='{', err=unexpected end of JSON input")
    assert await outcome("ask('chat')", failure, says("Hm."), attempt_options=AttemptOptions()) == "agent_error"


@pytest.mark.parametrize("protocol", swept(["chat", "responses", "messages", "gemini"], ["chat"]))
async def test_a_reply_that_the_safety_filter_blocks_is_named_and_not_excused(attempt, protocol):
    with services(declines()):
        result, _ = await attempt("agent.py:f", f"{ASKING}\ndef f(): ask({protocol!r})")
    assert (result.outcome, "safety filter" in result.reason) == ("no_answer", True)
    assert "safety filter" in told(result, events.AgentWarning)[0].text
