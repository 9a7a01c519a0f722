"""Where the telemetry keeps things inside a lab, and how much. Both the collector and the queries read this."""

HOME = "/run/telemetry"  # a file system in memory, which no node can see
HOME_MEGABYTES = 96
PLAN = f"{HOME}/plan.json"
CONTROL = f"{HOME}/control"  # a Unix socket; the collector takes a sample for each connection, and then answers
HANDSHAKE = "collector"  # the abstract socket in each node over which the collector is given the node's root folder

METRICS_PORT, FLOW_PORT = 8428, 2055
METRICS = f"{HOME}/metrics"
INTERVAL = 5  # seconds between samples
PROBE_PINGS = 10  # for each sample of a ping probe

LOGS = (f"{HOME}/syslog.1", f"{HOME}/syslog")  # the older first; each line is time, node, program and message
LOG_BYTES = 1 << 20  # in each of the two

FLOWS = f"{HOME}/flows"
FLOW_SECONDS, FLOW_BYTES = 1800, 8 << 20  # older flows are dropped once either is passed
FLOW_LOCK = f"{HOME}/flows.lock"  # held while files of flows are read or merged

HISTORY = f"{HOME}/configs.git"


def exporter_address(number: int) -> str:
    """The source address that tells one flow exporter from another. The first exporter's number is 0."""
    return f"127.0.1.{number + 1}"
