"""Running an agent that is a command, in namespaces that hide the answer and the user's keys."""
