"""The program that runs `netlab create` in a sandbox. It is given to Python as text, since netdrill is hidden there.

Its arguments are the folder of the lab's files and the topology's path in it. Its last line of output is the JSON of
an `Output`. If netlab fails, it exits with netlab's code.
"""

import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

# These are the user's defaults, so a topology overrides them. Nodes have no management network to put in a VRF.
_DEFAULTS = {"device": "frr", "devices": {"frr": {"clab": {"group_vars": {"netlab_mgmt_vrf": False}}}}}


def main() -> None:
    topology = Path(shutil.copytree(sys.argv[1], Path.home() / "lab"), sys.argv[2])
    here = topology.parent
    (Path.home() / ".netlab.yml").write_text(json.dumps(_DEFAULTS))
    netlab = [sys.executable, "-I", "-c", "from netsim.cli import main; main()"]
    if code := subprocess.call([*netlab, "create", "--quiet", "--provider", "clab", topology.name], cwd=here):
        sys.exit(code)
    nodes = {}
    for name, node in pickle.loads((here / "netlab.snapshot.pickle").read_bytes())["nodes"].items():
        templates = node.get("clab", {}).get("config_templates", [])
        nodes[name] = {
            "device": node["device"],
            "parts": ["initial", *node.get("module", []), *node.get("config", [])],
            "scripts": {each["source"]: each["target"] for each in templates if each.get("mode") in ("sh", "ns")},
        }
    written = [here / "clab.yml", *filter(Path.is_file, here.glob("node_files/**/*"))]
    files = {str(path.relative_to(here)): path.read_text() for path in written}
    print("\n" + json.dumps({"nodes": nodes, "files": files}))


if __name__ == "__main__":
    main()
