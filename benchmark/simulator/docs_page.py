"""The HTTP service's documentation page. FastAPI's own page would fetch its scripts from the Internet."""

import json
from html import escape
from typing import Any


def render(spec: dict[str, Any]) -> str:
    """Render an OpenAPI description as HTML."""

    def shown(value: object) -> str:
        return f"<pre>{escape(json.dumps(value, indent=2))}</pre>"

    parts = [
        "<!doctype html><meta charset=utf-8><title>netdrill simulator</title>",
        "<body style='font: 15px/1.5 system-ui; max-width: 50rem; margin: 2rem auto'><h1>netdrill simulator</h1>",
        "<p>Send <code>Authorization: Bearer TOKEN</code>. This is <a href=openapi.json>openapi.json</a>, set out.",
    ]
    for path, methods in spec["paths"].items():
        for method, route in methods.items():
            shapes = {key: route[key] for key in ("requestBody", "responses") if key in route}
            parts += [f"<h2><code>{method.upper()} {escape(path)}</code></h2><p>{escape(route['description'])}"]
            parts += [f"<details><summary>Request and responses</summary>{shown(shapes)}</details>"]
    parts.append("<h2>Schemas</h2>")
    parts += [
        f"<details><summary>{escape(n)}</summary>{shown(s)}</details>" for n, s in spec["components"]["schemas"].items()
    ]
    return "\n".join(parts)
