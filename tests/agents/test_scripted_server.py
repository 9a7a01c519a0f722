"""The scripted model server refuses what the real services refuse, and takes the same request once it is mended."""

import json

import httpx2
import openai
import pytest

from tests.support.provider import LOST, calls, provider, says

USER = {"role": "user", "content": "Hello."}
SCHEMA = {"type": "object", "properties": {}}
CALL = {"id": "c1", "type": "function", "function": {"name": "look", "arguments": "{}"}}
CALLED, ANSWER = {"role": "assistant", "tool_calls": [CALL]}, {"role": "tool", "tool_call_id": "c1", "content": "up"}
USE = {"role": "assistant", "content": [{"type": "tool_use", "id": "c1", "name": "look", "input": {}}]}
RESULT = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c1", "content": "up"}]}
GEMINI_USER = {"role": "user", "parts": [{"text": "Hello."}]}
GEMINI_ANSWER = {"role": "user", "parts": [{"functionResponse": {"name": "look", "response": {}}}]}
CHAT, RESPONSES, MESSAGES, OLLAMA = "/v1/chat/completions", "/v1/responses", "/v1/messages", "/api/chat"
GEMINI = "/v1beta/models/gemini-3.5-flash:generateContent"
PLAIN = {
    CHAT: {"model": "gpt-5.4-mini", "messages": [USER]},
    RESPONSES: {"model": "gpt-6-sol", "input": [USER]},
    MESSAGES: {"model": "claude-opus-5-5", "messages": [USER], "max_tokens": 100},
    GEMINI: {"contents": [GEMINI_USER]},
    OLLAMA: {"model": "qwen3", "messages": [USER], "stream": False},
}


def tools(name="look"):
    return [{"type": "function", "function": {"name": name, "parameters": SCHEMA}}]


def structure(score):
    schema = {"type": "object", "properties": {"score": score}, "required": ["score"], "additionalProperties": False}
    return {"type": "json_schema", "json_schema": {"name": "mark", "schema": schema, "strict": True}}


@pytest.fixture(scope="module")
def server():
    with provider(calls("look", {"at": "pc1"}, "Is it up?")) as (url, _), httpx2.Client(trust_env=False) as client:
        client.base_url, client.headers = url.removesuffix("/v1"), {"Authorization": "Bearer placeholder"}
        yield client


@pytest.fixture
def post(server):
    return lambda path, headers=None, **changes: server.post(path, json=PLAIN[path] | changes, headers=headers)


@pytest.mark.parametrize(
    ("path", "bad", "mended", "complaint"),
    [
        (CHAT, {"model": "gpt-5-mini"}, {"model": "gpt-5.4-mini"}, "does not exist"),
        (CHAT, {"model": "gpt-5.4-mimi"}, {"model": "my-model"}, "does not exist"),
        (CHAT, {"messages": [USER, CALLED, USER]}, {"messages": [USER, CALLED, ANSWER]}, "must be followed by tool"),
        (CHAT, {"messages": [USER, ANSWER]}, {"messages": [USER]}, "must be a response"),
        (CHAT, {"messages": [USER, *[CALLED, ANSWER] * 2]}, {"messages": [USER]}, "Duplicate"),
        (CHAT, {"tools": tools("wiki.search")}, {"tools": tools("wiki_search")}, "does not match pattern"),
        (CHAT, {"tools": tools("x" * 65)}, {"tools": tools("x" * 64)}, "does not match pattern"),
        (CHAT, {"tools": tools(), "reasoning_effort": "low"}, {"reasoning_effort": "none"}, "use /v1/responses"),
        (CHAT, {"tools": tools(), "model": "gpt-5.6"}, {"reasoning_effort": "none"}, "use /v1/responses"),
        (CHAT, {"model": "gpt-6-sol", "max_tokens": 9}, {"model": "gpt-4o-mini"}, "max_completion_tokens"),
        (CHAT, {"temperature": 0, "reasoning_effort": "low"}, {"reasoning_effort": "none"}, "'temperature'"),
        (CHAT, {"model": "gpt-4.1", "reasoning_effort": "low"}, {"model": "gpt-5.5"}, "'reasoning_effort'"),
        (CHAT, {"num_ctx": 9}, {"model": "my-model"}, "Unknown parameter"),
        (
            CHAT,
            {"response_format": structure({"enum": [0, 0.5]})},
            {"response_format": structure({"enum": [0, 0.5], "type": "number"})},
            "must have a 'type' key",
        ),
        (
            CHAT,
            {"model": "deepseek-v4-flash", "response_format": structure({"type": "number"})},
            {"response_format": {"type": "json_object"}},
            "unavailable now",
        ),
        (
            CHAT,
            {"model": "deepseek-v4-flash", "messages": [USER, CALLED, ANSWER]},
            {"messages": [USER, CALLED | {"reasoning_content": "Hm."}, ANSWER]},
            "must be passed back",
        ),
        (CHAT, {"model": "gemini-3.5-flash", "messages": [USER, CALLED, ANSWER]}, {"model": "m"}, "thought_signature"),
        (RESPONSES, {"reasoning": {"effort": "minimal"}}, {"reasoning": {"effort": "low"}}, "'minimal'"),
        (RESPONSES, {"temperature": 0}, {"reasoning": {"effort": "none"}}, "'temperature'"),
        (RESPONSES, {"input": [{"type": "function_call", "call_id": "c1"}]}, {"input": "Hello."}, "No tool output"),
        (RESPONSES, {"tools": [{"type": "function", "name": "a.b"}]}, {"tools": []}, "does not match pattern"),
        (MESSAGES, {"model": "claude-sonnet-4-5"}, {"model": "claude-sonnet-5-5"}, "does not exist"),
        (MESSAGES, {"temperature": 0}, {"model": "claude-haiku-4-5"}, "`temperature`"),
        (MESSAGES, {"seed": 1}, {"model": "my-model"}, "Extra inputs"),
        (MESSAGES, {"thinking": {"type": "disabled"}}, {"model": "claude-opus-5"}, "not supported"),
        (MESSAGES, {"messages": [USER, USE, USER]}, {"messages": [USER, USE, RESULT]}, "without `tool_result`"),
        (MESSAGES, {"tools": [{"name": "a.b"}]}, {"tools": [{"name": "a_b"}]}, "does not match pattern"),
        (GEMINI, {"tools": [{"functionDeclarations": [{"name": "1st"}]}]}, {"tools": []}, "Invalid function name"),
        (GEMINI, {"contents": [GEMINI_USER, GEMINI_ANSWER]}, {"contents": [GEMINI_USER]}, "number of function"),
        (OLLAMA, {"model": "not-pulled"}, {"model": "qwen3:8b"}, "does not exist"),
        (OLLAMA, {"model": "gemma3", "tools": tools()}, {"model": "qwen3"}, "does not support tools"),
        (OLLAMA, {"model": "llama3.2", "think": True}, {"model": "qwen3"}, "does not support thinking"),
    ],
)
def test_a_bad_request_is_refused(post, path, bad, mended, complaint):
    refused = post(path, **bad)
    assert (refused.status_code in (400, 404), complaint in refused.text) == (True, True), refused.text
    assert post(path, **bad | mended).status_code == 200


@pytest.mark.parametrize("path", PLAIN)
def test_a_hosted_model_needs_a_key_and_every_reply_names_a_dated_model(post, path):
    assert post(path, headers={"Authorization": ""}).status_code == {OLLAMA: 200, GEMINI: 403}.get(path, 401)
    reply = post(path).json()
    assert "-2026" in reply.get("model", reply.get("modelVersion"))


def test_claude_s_thinking_is_bound_to_its_conversation(post):
    first = {"system": "Be brief.", "tools": [{"name": "look", "input_schema": SCHEMA}]}
    thought, call = post(MESSAGES, **first).json()["content"]
    assert thought["thinking"] == "", "the remark is hidden unless it is asked for"
    result = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": call["id"], "content": "up"}]}
    later = first | {"messages": [USER, {"role": "assistant", "content": [thought, call]}, result]}
    assert post(MESSAGES, **later).status_code == 200
    edited = [USER | {"content": "Hi."}, *later["messages"][1:]]
    for change in ({"tools": []}, {"system": "Be long."}, {"messages": edited}):
        assert "bound to a different conversation" in post(MESSAGES, **later | change).text
    dropping = {
        "type": "adaptive",
        "display": "summarized",
        "block_binding": {"prefix_mismatch_behavior": "drop_block"},
    }
    later |= {"tools": [], "thinking": dropping}
    assert "Extra inputs" in post(MESSAGES, **later).text
    reply = post(MESSAGES, {"anthropic-beta": "thinking-binding-controls-2026-08-01"}, **later)
    assert reply.json()["content"][0]["thinking"] == "Is it up?"


def test_gemini_wants_its_signature_back(post):
    said = post(GEMINI).json()["candidates"][0]["content"]
    assert post(GEMINI, contents=[GEMINI_USER, said, GEMINI_ANSWER]).status_code == 200
    del said["parts"][-1]["thoughtSignature"]
    assert "missing a thought_signature" in post(GEMINI, contents=[GEMINI_USER, said, GEMINI_ANSWER]).text


def test_ollama_truncates_silently_unless_it_is_told_otherwise(post):
    long, roomy = [USER | {"content": "word " * 5000}], {"num_ctx": 8192}
    assert post(OLLAMA, messages=long).json()["message"]["content"] == LOST
    assert post(OLLAMA, messages=long, options=roomy).json()["message"]["content"] == "Is it up?"
    assert "exceeds the context length" in post(OLLAMA, messages=long, truncate=False).text
    assert LOST in post(CHAT, model="qwen3", messages=long, options=roomy).text


def test_a_refused_request_takes_no_step():
    with provider(says("First."), says("Second.")) as (url, requests), httpx2.Client(trust_env=False) as client:
        client.post(f"{url}/chat/completions", json=PLAIN[CHAT])
        assert "First." in client.post(f"{url}/chat/completions", json=PLAIN[CHAT] | {"model": "m"}).text
    assert (len(requests), requests.refused) == (2, ["No valid API key was provided."])


def test_openai_s_own_client_reads_the_streams(server):
    with openai.OpenAI(base_url=f"{server.base_url}/v1", api_key="placeholder") as client:
        with client.chat.completions.stream(**PLAIN[CHAT]) as stream:
            whole = stream.get_final_completion()
        with client.responses.stream(**PLAIN[RESPONSES]) as stream:
            response = stream.get_final_response()
    said = whole.choices[0].message
    assert (said.content, json.loads(said.tool_calls[0].function.arguments)) == ("Is it up?", {"at": "pc1"})
    assert whole.usage is None, "a stream has no token counts unless they are asked for"
    assert (response.output_text, response.output[-1].name, response.usage.total_tokens) == ("Is it up?", "look", 110)
