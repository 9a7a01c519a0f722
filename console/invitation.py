"""Instructions for connecting the common MCP clients to an open attempt."""

import json
import shlex


def invitation(url: str, token: str, task: str) -> str:
    """Return the attempt's address, token and task, with settings ready to paste into each client."""
    bearer = f"Bearer {token}"
    headers, header = {"Authorization": bearer}, shlex.quote(f"Authorization: {bearer}")
    settings = {
        "Claude Code": f"claude mcp add --transport http network {url} --header {header}",
        "Gemini CLI": f"gemini mcp add --transport http network {url} --header {header}",
        "Codex, in ~/.codex/config.toml": "\n".join(
            ("[mcp_servers.network]", f'url = "{url}"', f'http_headers = {{ Authorization = "{bearer}" }}')
        ),
        "Cursor and most others, in mcp.json": json.dumps(
            {"mcpServers": {"network": {"type": "http", "url": url, "headers": headers}}}
        ),
        "VS Code, in .vscode/mcp.json": json.dumps(
            {"servers": {"network": {"type": "http", "url": url, "headers": headers}}}
        ),
    }
    parts = (f"{client}:\n{text}" for client, text in settings.items())
    return "\n\n".join((f"URL:     {url}\nHeader:  Authorization: {bearer}", *parts, f"The task:\n{task}\n"))
