"""The gateway, which serves an attempt's tools over MCP on loopback to any client that has its token."""
