"""A rule-based agent that needs no model. It has general networking knowledge, but none of any lab, node or case."""
