"""A child process that deploys the plan on its standard input with Kathará, and prints each machine's container id.

Kathará runs outside netdrill's process because it blocks, can't be interrupted, and keeps its settings and its engine
in singletons.
"""

import json
import sys
from typing import Any

from Kathara.manager.Kathara import Kathara
from Kathara.model.Lab import Lab
from Kathara.setting.Setting import Setting


def deploy(plan: dict[str, Any]) -> dict[str, str]:
    settings = Setting.get_instance()  # the user's Kathará settings are never loaded
    settings.shared_mount = settings.hosthome_mount = False
    settings.image_update_policy = "Never"
    lab = Lab(plan["name"])
    lab.hash = plan["name"]  # Kathará labels everything that it creates with this
    for name, ports in plan["machines"].items():
        machine = lab.new_machine(name, **plan["options"])
        for domain, mac in ports:
            lab.connect_machine_obj_to_link(machine, domain, mac_address=mac)
    Kathara.get_instance().deploy_lab(lab)
    return {name: machine.api_object.id for name, machine in lab.machines.items()}


if __name__ == "__main__":
    try:
        print(json.dumps(deploy(json.load(sys.stdin))))
    except Exception as error:  # noqa: BLE001 - its errors have no base class, and Docker's pass through it
        sys.exit(str(getattr(error, "explanation", None) or error))
