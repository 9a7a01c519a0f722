"""NIKA's agents: frameworks and coding programs, each run as a command in an environment of its own."""
