"""Telling commands that only look from those that may change a node. In doubt, a command may change it."""

import re
import shlex

_HARMLESS = (
    "cat cut date df dig echo free getent grep head id ls netstat pgrep ping ps sleep stat tail traceroute uname "
    "uptime wc"
)
_LOOKING = {  # program: the arguments with which it changes nothing
    **dict.fromkeys(_HARMLESS.split(), ".*"),
    "curl": r"(-[sSiIv]+ )*https?://\S+",
    "tcpdump": r"(?!.*-\w*[wz]).*",
    "ip": r"(-(?!b(a|$| ))\S+ )*\w+( (show|list|get)\b.*)?",
    "tc": r"(-(?!b)\S+ )*\w+( show\b.*)?",
    "nft": r"(-(?!f|-f)\S+ )*list [\w ]+",
    "iptables": r"(-t \w+ )?-[nv]*[LS][nv]*( -[nv]+| [A-Z]+)*",
    "ss": r"(-[tulnpaH]+ ?)*",
    "systemctl": r"(status|is-active|list-units)\b.*",
    "vtysh": r"-c show (?:(?! -).)+( -c show (?:(?! -).)+)*",
    "hostname": "",
    "ethtool": r"((-[acgiklPST]|--show-\S+|--statistics|--driver) )?[^- ]\S*",
    "wg": r"(show\b.*)?",
    "ovs-ofctl": r"(-\S+ )*(show|dump-\w+)( \S+)*",
    "ovs-vsctl": r"show|(list|get)[\w-]*( \w\S*)*",
}


def only_looks(command: str) -> bool:
    plain = re.sub(r"2>(&1|/dev/null)", "", command)
    if re.search(r"[<>`$(){}\n\\]", plain):
        return False
    try:
        parts = [shlex.split(part) for part in re.split(r"[|;&]+", plain) if part.strip()]
    except ValueError:
        return False
    return all(words[0] in _LOOKING and re.fullmatch(_LOOKING[words[0]], " ".join(words[1:])) for words in parts)
