"""An agent that needs no model. It is blind: it knows networking, and no lab, node or case."""
