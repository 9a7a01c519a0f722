"""When a model thinks, and the signatures that tie its thoughts to a conversation."""

import hashlib
import json

GEMINI_SIGNATURE = "c2NyaXB0ZWQtc2lnbmF0dXJl"


def effort_of(request):
    return request.get("reasoning_effort") or (request.get("reasoning") or {}).get("effort")


def thinks(model, request):
    asked = (request.get("thinking") or {}).get("type")
    match model.service:
        case "anthropic":
            return asked != "disabled" if asked else model.version >= (5, 0)
        case "deepseek":
            return asked != "disabled" and effort_of(request) != "none"
        case "openai":
            by_default = "none" if (5, 1) <= model.version <= (5, 4) else "medium"
            return model.version >= (5, 0) and (effort_of(request) or by_default) != "none"
    return model.service == "gemini"


def blocks_of(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def conversation(request):
    """Every content block of an Anthropic request, with its role."""
    return [(said["role"], block) for said in request.get("messages", ()) for block in blocks_of(said["content"])]


def signature(request, earlier):
    """Anthropic's, for a thinking block that follows `earlier`: a digest of its prefix and of the last thought."""
    system = [b for b in blocks_of(request.get("system")) if not b["text"].startswith("x-anthropic-billing-header")]
    tools = [tool for tool in request.get("tools") or () if not tool.get("defer_loading")]
    said = [(role, block) for role, block in earlier if block["type"] != "thinking"]
    thoughts = [block["signature"] for _, block in earlier if block["type"] == "thinking"]
    prefix = hashlib.sha256(json.dumps(_plain([system, tools, said]), sort_keys=True).encode()).hexdigest()[:24]
    return f"{prefix}.{thoughts[-1].partition('.')[0] if thoughts else ''}"


def is_bound_to(request, earlier, block):
    """The oldest thoughts may be left out, but not one between two others."""
    (prefix, _, before), given = signature(request, earlier).partition("."), block["signature"].partition(".")
    return given[0] == prefix and before in ("", given[2])


def _plain(value):
    """Without the cache marks, which may move, and with text in one form."""
    if isinstance(value, dict):
        kept = {key: each for key, each in value.items() if key != "cache_control" and each is not None}
        return {key: _plain(blocks_of(each) if key == "content" else each) for key, each in kept.items()}
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value
