"""What each real model service refuses. A rule yields the service's complaint, and the first one is the answer."""

import json
import re

from tests.support import thinking
from tests.support.catalogue import OLLAMA

_CHAT_PARAMETERS = """model messages audio frequency_penalty function_call functions logit_bias logprobs max_tokens
max_completion_tokens metadata modalities n parallel_tool_calls prediction presence_penalty prompt_cache_key
prompt_cache_options prompt_cache_retention reasoning_effort response_format safety_identifier seed service_tier stop
store stream stream_options temperature tool_choice tools top_logprobs top_p user verbosity web_search_options"""
_ONLY_IN_CHAT = ("messages", "max_tokens", "max_completion_tokens", "reasoning_effort", "response_format", "seed")
_NOT_IN_MESSAGES = ("seed", "reasoning_effort", "response_format", "stream_options", "max_completion_tokens")
_BINDING_BETA = "thinking-binding-controls-2026-08-01"
_UNSIGNED = "Function call is missing a thought_signature in functionCall parts."
_NOT_PASSED_BACK = "The `reasoning_content` in the thinking mode must be passed back to the API."


def refusal(protocol, model, request, key, betas):
    """The status and the message with which the real service would refuse the request, or None."""
    if model.service not in ("ollama", "local") and key.removeprefix("Bearer").strip() in ("", "none"):
        return (403 if protocol == "gemini" else 401), "No valid API key was provided."
    if not model.exists or (protocol == "ollama" and model.service != "ollama"):
        return 404, f"The model `{model.name}` does not exist or you do not have access to it."
    rules = {"chat": _chat, "responses": _responses, "messages": _messages, "gemini": _gemini, "ollama": _ollama}
    complaint = next(rules[protocol](model, request | {"betas": betas} if protocol == "messages" else request), None)
    return complaint and (400, complaint)


def _chat(model, request):
    said, tools = request.get("messages") or [], request.get("tools")
    if not said or tools == []:
        yield f"Invalid '{'tools' if said else 'messages'}': empty array. Expected an array with minimum length 1."
    if "stream_options" in request and not request.get("stream"):
        yield "The 'stream_options' parameter is only allowed when 'stream' is enabled."
    yield from _chat_answers(said)
    if model.service != "local":
        yield from _tool_names([tool.get("function", tool).get("name", "") for tool in tools or ()], 64)
    calling = [message for message in said if message.get("tool_calls")]
    structure = request.get("response_format") or {}
    if model.service == "openai":
        yield from (f"Unknown parameter: '{name}'." for name in request if name not in _CHAT_PARAMETERS.split())
        yield from _openai(model, request, structure.get("json_schema") or {})
        if "max_tokens" in request and model.version >= (5, 0):
            yield "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens'."
        reasons = thinking.thinks(model, request) and (model.version >= (5, 6) or thinking.effort_of(request))
        if tools and reasons and model.version >= (5, 4):
            yield (
                f"Function tools with reasoning_effort are not supported for {model.name} in /v1/chat/completions. "
                "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
            )
        if model.facts.get("mode") == "responses":
            yield "This model is only supported in v1/responses and not in v1/chat/completions."
    elif model.service == "deepseek":
        if structure.get("type") == "json_schema":
            yield "This response_format type is unavailable now"
        if any(message["role"] == "developer" for message in said):
            yield "messages.role: unknown variant `developer`, expected one of `system`, `user`, `assistant`, `tool`"
        if thinking.thinks(model, request) and not all(message.get("reasoning_content") for message in calling):
            yield _NOT_PASSED_BACK
    elif model.service == "gemini":
        turn = said[max((n for n, message in enumerate(said) if message["role"] == "user"), default=0) :]
        for first in (message["tool_calls"][0] for message in turn if message.get("tool_calls")):
            if not _is_signed(first.get("extra_content", {}).get("google", {}).get("thought_signature")):
                yield _UNSIGNED
    elif model.service == "ollama":
        yield from _ollama(model, request | {"think": thinking.effort_of(request) not in (None, "none")})


def _chat_answers(said):
    waiting, seen = [], set()
    for message in (*said, {"role": "user"}):
        if message["role"] == "tool":
            if message.get("tool_call_id") not in waiting:
                yield "Messages with role 'tool' must be a response to a preceding message with 'tool_calls'."
            waiting.remove(message["tool_call_id"])
        elif waiting:
            yield f"An assistant message with 'tool_calls' must be followed by tool messages responding to {waiting}."
        for call in message.get("tool_calls") or ():
            if call["id"] in seen:
                yield f"Duplicate value for 'tool_call_id' of {call['id']}."
            waiting.append(call["id"])
            seen.add(call["id"])
            yield from _json_arguments(call["function"]["arguments"])


def _responses(model, request):
    if not (given := request.get("input")):
        yield "Missing required parameter: 'input'."
    yield from (f"Unknown parameter: '{name}'." for name in _ONLY_IN_CHAT if name in request)
    items = [] if isinstance(given, str) else given
    asked, answered = (
        {item["call_id"] for item in items if item.get("type") == kind}
        for kind in ("function_call", "function_call_output")
    )
    yield from (f"No tool output found for function call {call}." for call in asked - answered)
    if not request.get("previous_response_id"):
        yield from (f"No tool call found for function call output with call_id {call}." for call in answered - asked)
    tools = [inner for tool in request.get("tools") or () for inner in tool.get("tools") or [tool]]
    if model.service != "local":
        yield from _tool_names([tool.get("name", "") for tool in tools if tool["type"] == "function"], 128)
    if model.service == "openai":
        yield from _openai(model, request, (request.get("text") or {}).get("format") or {})
        for item in items:
            if item.get("type") == "reasoning" and request.get("store") is False and not item.get("encrypted_content"):
                yield f"Item with id '{item.get('id')}' not found. Items are not persisted when `store` is false."


def _openai(model, request, structure):
    """The rules of both of OpenAI's protocols."""
    if effort := thinking.effort_of(request):
        usual = effort in ("low", "medium", "high")
        if model.version < (5, 0):
            yield "Unsupported parameter: 'reasoning_effort' is not supported with this model."
        if not model.facts.get(f"supports_{effort}_reasoning_effort", usual):
            yield f"Unsupported value: 'reasoning_effort' does not support '{effort}' with this model."
    if (temperature := request.get("temperature")) not in (None, 1):
        if thinking.thinks(model, request):
            yield f"Unsupported value: 'temperature' does not support {temperature} with this model."
        if not 0 <= temperature <= 2:
            yield "Invalid 'temperature': expected a value between 0 and 2."
    if structure.get("strict"):
        yield from (f"Invalid schema for response_format: {flaw}" for flaw in _strict(structure["schema"]))
    for tool in (tool.get("function", tool) for tool in request.get("tools") or ()):
        if tool.get("strict"):
            yield from (f"Invalid schema for function '{tool['name']}': {flaw}" for flaw in _strict(tool["parameters"]))


def _strict(schema, *context):
    where, properties = f"In context={context},", schema.get("properties", {})
    if "$ref" in schema and len(schema) > 1:
        yield f"{where} $ref cannot have other keywords."
    if not schema.keys() & {"type", "$ref", "anyOf"}:
        yield f"{where} schema must have a 'type' key."
    if schema.get("type") == "object" and schema.get("additionalProperties") is not False:
        yield f"{where} 'additionalProperties' is required to be supplied and to be false."
    if set(schema.get("required", ())) != set(properties):
        yield f"{where} 'required' is required to be an array including every key in properties."
    inner = properties | schema.get("$defs", {}) | dict(enumerate(schema.get("anyOf", ())))
    for name, each in (inner | ({"items": schema["items"]} if "items" in schema else {})).items():
        yield from _strict(each, *context, name)


def _messages(model, request):
    yield from (f"{name}: Field required" for name in ("messages", "max_tokens") if not request.get(name))
    said, waiting = thinking.conversation(request), []
    for role, block in (*said, ("user", {"type": "text", "text": "the end"})):
        if block["type"] == "tool_result":
            if block["tool_use_id"] not in waiting:
                yield f"unexpected `tool_use_id` found in `tool_result` blocks: {block['tool_use_id']}"
            waiting.remove(block["tool_use_id"])
        elif role == "user" and waiting:
            yield f"`tool_use` ids were found without `tool_result` blocks immediately after: {waiting}"
        elif block["type"] == "tool_use":
            waiting.append(block["id"])
    if model.service != "local":
        yield from _tool_names([tool["name"] for tool in request.get("tools") or ()], 128)
    if model.service == "anthropic":
        yield from _anthropic(model, request, said)
    elif model.service == "deepseek" and thinking.thinks(model, request):
        kinds = [{block["type"] for block in thinking.blocks_of(each["content"])} for each in request["messages"]]
        if any("tool_use" in each and "thinking" not in each for each in kinds):
            yield _NOT_PASSED_BACK.replace("reasoning_content", "content[].thinking")


def _anthropic(model, request, said):
    yield from (f"{name}: Extra inputs are not permitted" for name in _NOT_IN_MESSAGES if name in request)
    if any(block["type"] == "text" and not block["text"].strip() for _, block in said):
        yield "messages: text content blocks must contain non-whitespace text"
    if json.dumps(request).count('"cache_control": {') > 4:
        yield "A maximum of 4 blocks with cache_control may be provided."
    if (temperature := request.get("temperature")) not in (None, 1):
        if model.version >= (4, 7):
            yield "`temperature` is deprecated for this model."
        if thinking.thinks(model, request):
            yield "`temperature` may only be set to 1 when thinking is enabled."
        if not 0 <= temperature <= 1:
            yield "temperature: range: 0..1"
    asked, always = request.get("thinking") or {}, model.facts.get("thinking_always_on")
    refused = {"disabled": always, "enabled": model.version >= (4, 7), "adaptive": model.version < (4, 6)}
    if refused.get(asked.get("type")):
        yield f'"thinking.type.{asked["type"]}" is not supported for this model.'
    if always and model.version > (5, 0) and (request.get("tool_choice") or {}).get("type") in ("any", "tool"):
        yield "tool_choice: forced tool use is not supported for this model."
    if "block_binding" in asked and _BINDING_BETA not in request["betas"]:
        yield "thinking.adaptive.block_binding: Extra inputs are not permitted"
    drops = (asked.get("block_binding") or {}).get("prefix_mismatch_behavior") == "drop_block"
    for number, (_, block) in enumerate(said):
        if block["type"] != "thinking":
            continue
        if not re.fullmatch(r"[0-9a-f]{24}\.([0-9a-f]{24})?", block.get("signature") or ""):
            yield "Invalid `signature` in `thinking` block"
        if model.version > (5, 0) and not drops and not thinking.is_bound_to(request, said[:number], block):
            yield (
                f"messages.content.{number}: Invalid `signature` in `thinking` block. The block is bound to a "
                "different conversation. Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` "
                'to "drop_block".'
            )


def _gemini(_, request):
    if not (said := request.get("contents")):
        yield "* GenerateContentRequest.contents: contents is not specified"

    def parts(content, *spellings):
        return [part for part in content.get("parts", ()) if part.keys() & set(spellings)]

    for tool in request.get("tools") or ():
        for function in tool.get("functionDeclarations") or tool.get("function_declarations") or ():
            if not re.fullmatch(r"[A-Za-z_][\w.:-]{0,127}", function["name"], re.ASCII):
                yield "Invalid function name. Must start with a letter or an underscore."
    turn = max((n for n, each in enumerate(said) if each.get("role") != "model" and parts(each, "text")), default=0)
    for number, (content, following) in enumerate(zip(said, (*said[1:], {}), strict=True)):
        asked = parts(content, "functionCall", "function_call")
        if len(asked) != len(parts(following, "functionResponse", "function_response")):
            yield "Please ensure that the number of function response parts is equal to the number of function calls."
        if asked and number > turn and not _is_signed(asked[0].get("thoughtSignature")):
            yield _UNSIGNED


def _ollama(model, request):
    _, capabilities = OLLAMA[model.name.partition(":")[0]]
    for field, capability in (("tools", "tools"), ("think", "thinking")):
        if request.get(field) and capability not in capabilities:
            yield f"{model.name} does not support {capability}"


def _is_signed(signature):
    return signature == thinking.GEMINI_SIGNATURE


def _tool_names(names, longest):
    for number, name in enumerate(names):
        if not re.fullmatch(rf"[a-zA-Z0-9_-]{{1,{longest}}}", name):
            yield f"Invalid 'tools[{number}].name': string does not match pattern '^[a-zA-Z0-9_-]{{1,{longest}}}$'."


def _json_arguments(arguments):
    try:
        json.loads(arguments)
    except ValueError:
        yield "The arguments of a tool call must be JSON."
