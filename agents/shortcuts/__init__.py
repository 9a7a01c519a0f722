"""Baseline agents that each take one shortcut in place of a diagnosis. A case that they solve is an easy one."""
