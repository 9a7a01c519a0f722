"""Recognizing read-only commands. A command that isn't recognized is assumed to change the node."""

import re
import shlex
from collections.abc import Sequence

from netdrill.core.tools.limits import PARSED_CHARACTERS

_HARMLESS = (
    "cat cd clear cut date df dig echo egrep exit fping free getent grep head history host id logout ls mtr netstat "
    "nslookup pgrep pidof ping ps pwd sleep stat tail top tr tracepath traceroute true uname uptime wc which"
)
_READ_ONLY_ARGUMENTS = {  # for each program, a pattern for the arguments with which it changes nothing
    **dict.fromkeys(_HARMLESS.split(), ".*"),
    "curl": r"((-[sSiIvLkf]+|--silent|(-m|--max-time|--connect-timeout) ?[\d.]+|-o /dev/null|\w\S*)( |$))+",
    "arping": r"(-[cwI] ?[\w.-]+ )*[\d.]+",
    "arp": r"(-[anev]+ ?)*",
    "route": r"(-[nev]+ ?)*",
    "ifconfig": r"\S*",
    "sort": r"(-[nrhuV]+ ?)*",
    "uniq": r"(-c)?",
    "sysctl": r"(-[an] ?)*[\w.]*",
    "service": r"\S+ status",
    "bridge": r"(-(?!b)\S+ )*\w+( show\b.*)?",
    "tcpdump": r"(?!.*-\w*[wz]).*",
    "ip": r"(-(?!b(a|$| ))\S+ )*\w+( (show|sho|sh|list|ls|get)\b.*)?|(-(?!b(a|$| ))\S+ )*[anr]\w* s\b.*",
    "tc": r"(-(?!b)\S+ )*\w+( show\b.*)?",
    "nft": r"(-(?!f|-f)\S+ )*list [\w ]+",
    "iptables": r"(-t \w+ )?-[nv]*[LS][nv]*( -[nv]+| [A-Z]+)*",
    "ss": r"(-[tulnpaH]+ ?)*",
    "systemctl": r"(status|is-active|list-units)\b.*",
    "vtysh": r"-c sh(ow?)? (?:(?! -).)+( -c sh(ow?)? (?:(?! -).)+)*",
    "hostname": "",
    "ethtool": r"((-[acgiklPST]|--show-\S+|--statistics|--driver) )?[^- ]\S*",
    "wg": r"(show\b.*)?",
    "ovs-ofctl": r"(-\S+ )*(show|dump-\w+)( \S+)*",
    "ovs-vsctl": r"(--(format|columns|data)=\S+ |--bare )*(show|(list|get)[\w-]*( \w\S*)*)",
    "kubectl": r"(?!.*--(output-directory|profile|cache-dir))"
    r"((-[no] ?|--namespace |--output |--[\w-]+=)\S+ |-A |--all-namespaces )*"
    r"(get|describe|logs|events|top|explain|version|api-\w+|cluster-info|help|--help"
    r"|rollout (status|history)|config view|auth (can-i|whoami))( .*)?",
    "ovs-appctl": r"(bond|lacp|rstp|fdb)/show( \w\S*)?",
}


def is_read_only(command: str) -> bool:
    if len(command) > PARSED_CHARACTERS:
        return False
    plain = re.sub(r"2>(&1|/dev/null)", "", command)
    if re.search(r"[<>`$(){}\n\\]|(?<!&)&(?!&)", plain):
        return False
    try:
        parts = [shlex.split(part) for part in re.split(r"[|;&]+", plain) if part.strip()]
    except ValueError:
        return False
    return all(map(program_is_read_only, parts))


def program_is_read_only(argv: Sequence[str]) -> bool:
    return argv[0] in _READ_ONLY_ARGUMENTS and bool(re.fullmatch(_READ_ONLY_ARGUMENTS[argv[0]], " ".join(argv[1:])))
