"""A stand-in for Kathará's network plugin, which can't be downloaded where the tests run.

It is a libnetwork remote driver: a bridge for each network, and a veth for each endpoint. Like the real one's switches,
the bridges are hubs that say nothing themselves, and pass every frame, those of LACP and spanning tree included.
"""

import json
import socketserver
import subprocess
from http.server import BaseHTTPRequestHandler

ALL_BUT_PAUSE = 0xFFFD  # of the addresses 01:80:c2:00:00:0x


def silently_up(interface):
    return f"link set {interface} addrgenmode none", f"link set {interface} up"


def ip(*commands):
    subprocess.run(["ip", "-force", "-batch", "-"], input="\n".join(commands) + "\n", text=True, check=False)


def answer(method, request):
    bridge, endpoint = f"b{request.get('NetworkID', '')[:12]}", request.get("EndpointID", "")[:12]
    match method:
        case "Activate":
            return {"Implements": ["NetworkDriver"]}
        case "GetCapabilities":
            return {"Scope": "local"}
        case "CreateNetwork":
            ip(f"link add {bridge} type bridge ageing_time 0 mcast_snooping 0", *silently_up(bridge))
        case "DeleteNetwork":
            ip(f"link delete {bridge}")
        case "CreateEndpoint":
            return {"Interface": {"MacAddress": request["Options"]["kathara.mac_addr"]}}
        case "Join":
            ip(
                f"link add o{endpoint} mtu 9000 master {bridge} type veth peer name i{endpoint} mtu 1500",
                f"link set o{endpoint} type bridge_slave learning off group_fwd_mask {ALL_BUT_PAUSE}",
                *silently_up(f"o{endpoint}"),
            )
            return {"InterfaceName": {"SrcName": f"i{endpoint}", "DstPrefix": "eth"}, "DisableGatewayService": True}
        case "DeleteEndpoint":
            ip(f"link delete o{endpoint}")
    return {}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers.get("Content-Length") or 0)) or "{}") or {}
        body = json.dumps(answer(self.path.rpartition(".")[2], request)).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    socketserver.ThreadingUnixStreamServer("/run/docker/plugins/plugin.sock", Handler).serve_forever()
