"""A production lab's monitoring: logs, metrics, flows, alerts and the history of its configurations.

It all runs beside the nodes, in the lab's own network namespace, so it adds no port and no fault can cut it off.
"""
