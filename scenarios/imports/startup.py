"""Joining an imported node's startup commands into one script, whose lines can be traced back to the user's files."""

import re
import shlex
from dataclasses import dataclass

from netdrill.core.features.service import text
from netdrill.core.platforms.frr import CONFIG
from netdrill.scenarios.imports.draft import Commands, Machine

RENAMED = {"quagga": "frr", "zebra": "frr", "apache2": "nginx", "bind9": "named", "bind": "named"}  # services
_SERVICE = re.compile(r"(\bsystemctl +(?:-\S+ +)*[\w-]+ +|\bservice +|/etc/init\.d/)([\w-]+)")
DHCP_CLIENT = re.compile(r"(?m)^[ \t]*(?:/\S*/)?(?:dhclient|udhcpc)(?: +-[4vnqi])*(?: +(\w[\w.-]*))?[ \t]*&?[ \t]*$")

# Faults edit FRR's file, and a restart reads it. So it must hold all that was configured, in FRR's own form.
_SAVE = f"""\
if [ -S /run/frr/zebra.vty ]; then
    saved=$(vtysh --histfile /dev/null -c 'show running-config') && sed '1,/^Current config/d' <<<"$saved" >{CONFIG}
fi"""
# Other emulators don't wait for a startup, so one may end in a program that never exits. A part counts as finished once
# it has run the program of its last line for 3 s, unless that is of a kind that ends by itself, or else after a minute.
_WAIT_FOR_PART = r"""wait_for_part() {
    local before=none now round
    for round in {1..20}; do
        sleep 3 & wait -n $1 $! || :
        kill $! 2>/dev/null && return
        now=$(ps -o pid=,args= --ppid $1) || :
        [ -z "$now" ] || grep -qE '^(done|wait|fi|\})' <<<"$2" || grep -qFf <(ps -o comm= --ppid $1) <<<"$2" || continue
        [[ $now != "$before" || $now =~ sleep\ [0-9]{1,2}($|[^0-9])|systemctl|init\.d|ifup|vtysh ]] || return 0
        before=$now
    done
}"""


@dataclass(frozen=True)
class Script:
    """A node's startup script. Each part runs in its own subshell, as it would if it were a separate file."""

    lines: tuple[tuple[str, str], ...]  # each line with its source file and line number, if it has them

    @property
    def text(self) -> str:
        return text(*(line for line, _ in self.lines))


def services_named_by(machine: Machine) -> set[str]:
    """The services that a machine's startup controls, by the names that it gives them."""
    return {found[2] for part in machine.startup for found in _SERVICE.finditer(_as_services(part.text))}


def _as_services(commands: str) -> str:
    return re.sub(r"\bapache2?ctl +(?:-k +)?(start|restart|stop)\b", r"systemctl \1 apache2", commands)


def script_of(machine: Machine) -> Script:
    """Join a machine's startup commands into one script, with services renamed to those of netdrill's image."""
    lines = [(f"export {shlex.quote(setting)}".replace("\n", " "), "") for setting in machine.environment]
    lines += [(line, "") for line in _WAIT_FOR_PART.splitlines()]
    for part in (*(part for part in machine.startup if part.text.strip()), Commands(_SAVE, "")):
        renamed = _SERVICE.sub(lambda found: found[1] + RENAMED.get(found[2], found[2]), _as_services(part.text))
        places = (f"{part.file}, line {number}" * bool(part.file) for number in range(part.line, 1 << 30))
        renamed = DHCP_CLIENT.sub("systemctl start dhclient", renamed)
        last = shlex.quote("".join(re.findall(r"(?m)^[ \t]*([^#\s].*)", renamed)[-1:]))
        lines += [("( :", ""), *zip(renamed.split("\n"), places, strict=False), ("", "")]
        lines.append((f") & wait_for_part $! {last}", ""))
    return Script(tuple(lines))
