import os
import stat

from netdrill.core.backends.image import build, finish
from tests.support.cli import WITHOUT_NAMESPACES, data, netdrill


def test_the_image_belongs_to_the_labs_user_and_has_no_set_id_program():
    modes = [path.lstat() for path in build.Image().root.rglob("*")]
    assert {mode.st_uid for mode in modes} == {build.owner()} != {0}
    assert not any(mode.st_mode & (stat.S_ISUID | stat.S_ISGID) for mode in modes)


def test_finishing_merges_usr_without_losing_a_program(tmp_path):
    for folder in ("bin", "usr/bin", "usr/sbin", "etc", "var"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "bin/ip").write_text("the program")
    (tmp_path / "usr/bin/ip").symlink_to("/bin/ip")
    (tmp_path / "usr/bin/less").write_text("the pager")
    (tmp_path / "bin/less").symlink_to("/usr/bin/less")
    finish.finish(tmp_path, build.owner())
    assert os.readlink(tmp_path / "bin") == "usr/bin"
    assert [(tmp_path / "bin" / name).read_text() for name in ("ip", "less")] == ["the program", "the pager"]


def test_with_no_way_to_build_it_doctor_says_what_to_install_and_a_case_is_unsupported(home, monkeypatch):
    monkeypatch.setenv("NETDRILL_CACHE", str(home / "empty"))
    monkeypatch.setenv("PATH", str(home))
    failed = [finding for finding in data("doctor", code=1) if finding["status"] == "FAIL"]
    assert [finding["check"] for finding in failed] == ["node image"]
    result = data("benchmark", "run", "simple_bgp", "--problem", "link_down", code=1)
    assert result["outcome"] == "unsupported"
    assert "Podman" in result["reason"]


def test_where_namespaces_are_barred_doctor_and_env_run_give_the_remedy(home):
    for arguments in (["doctor"], ["env", "run", "simple_bgp"]):
        assert "sysctl -w user.max_user_namespaces" in netdrill(*arguments, code=1, command=WITHOUT_NAMESPACES).stderr
