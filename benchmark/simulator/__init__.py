"""The simulator, which offers incidents as reinforcement-learning environments with `reset` and `step`."""
