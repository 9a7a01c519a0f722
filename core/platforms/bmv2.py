"""Where things are in a P4 switch. It is the same with BMv2 and with what stands in for it."""

SERVICE = "bmv2"
CLI = "simple_switch_CLI"
HOME = "/etc/p4"
COMMANDS = f"{HOME}/commands.txt"  # given to the CLI at each start
BUILD = "/run/bmv2"
LOG = f"/var/log/{SERVICE}/{SERVICE}.log"


def compiled(program: str) -> str:
    return f"{BUILD}/{program.rpartition('/')[2].removesuffix('.p4')}.json"
