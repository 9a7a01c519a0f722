"""Our library of skills. They teach method, and name no lab, node or case."""
