"""What `netdrill doctor` says of the kernel."""

import pytest

from netdrill.core.backends import doctor, kernel_features

pytestmark = pytest.mark.usefixtures("home")


async def findings():
    return {finding.subject: finding for finding in await doctor.examine("embedded")}


async def test_a_missing_kernel_feature_is_named_with_the_labs_and_faults_that_need_it(monkeypatch):
    for feature in ("VXLAN", "tbf", "VRF"):
        monkeypatch.setitem(kernel_features._TRIALS, feature, "ip link add t type no-such-kind")
    monkeypatch.setattr(doctor, "inotify_instances", lambda: 1024)
    monkeypatch.setattr(doctor, "inotify_watches", lambda: 100_000)
    found = await findings()
    assert {name for name in found if name.startswith("kernel: ")} - {"kernel: tun"} == {"kernel: VXLAN", "kernel: tbf"}
    assert "without it: evpn_fabric, k8s_lab, llmd_lab." in found["kernel: VXLAN"].remedy
    assert "faults that limit a link's rate" in found["kernel: tbf"].detail
    assert ("VRF" in found["kernel features"].detail, found["kernel features"].remedy) == (True, "")
    assert (found["inotify"].remedy, any(finding.fatal for finding in found.values())) == ("", False)


async def test_low_inotify_limits_are_a_warning_for_the_kubernetes_labs(monkeypatch):
    monkeypatch.setattr(doctor, "inotify_instances", lambda: 16)
    found = (await findings())["inotify"]
    assert ("k8s_lab" in found.remedy, "max_user_instances=512" in found.remedy, found.fatal) == (True, True, False)
