"""Adapters for LangGraph, mcp-agent and AutoGen, which NIKA calls its `byo` (bring your own) agents."""

from netdrill.agents.adapters.adapter import Adapter
from netdrill.agents.services import SPEAKING_OPENAI
from netdrill.core.agent_contract import Traits


class LangGraph(Adapter):
    """LangGraph's agent graph, with LangChain's MCP adapters."""

    traits = Traits(providers=SPEAKING_OPENAI, model_variables=("NETDRILL_LANGGRAPH_MODEL",))
    guest = "langgraph"


class McpAgent(Adapter):
    """mcp-agent's augmented LLM."""

    traits = Traits(providers=SPEAKING_OPENAI, model_variables=("NETDRILL_MCP_AGENT_MODEL",))
    guest = "mcp_agent"
    default_effort = "medium"


class AutoGen(Adapter):
    """AutoGen's assistant, with an MCP workbench."""

    traits = Traits(providers=SPEAKING_OPENAI, model_variables=("NETDRILL_AUTOGEN_MODEL",))
    guest = "autogen"
