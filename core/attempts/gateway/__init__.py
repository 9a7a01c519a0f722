"""An attempt's tools, served over MCP on loopback to whoever holds its token."""
