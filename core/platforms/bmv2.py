"""The service name, commands and paths of a P4 switch. They are the same for BMv2 and for netdrill's own switch."""

SERVICE = "bmv2"
CLI = "simple_switch_CLI"
HOME = "/etc/p4"
COMMANDS = f"{HOME}/commands.txt"  # given to the CLI at each start
BUILD = "/run/bmv2"
LOG = f"/var/log/{SERVICE}/{SERVICE}.log"


def compiled(program: str) -> str:
    """The path of the JSON file that a P4 source file is compiled to."""
    return f"{BUILD}/{program.rpartition('/')[2].removesuffix('.p4')}.json"
