"""A tool-calling agent on any model that LiteLLM can reach."""
