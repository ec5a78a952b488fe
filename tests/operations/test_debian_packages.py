"""The real apt and dpkg, on a root of their own."""

import shutil
import subprocess

import pytest

from scripts import debian

# As debhelper writes them. No such service exists, so the real helpers would fail or complain.
POSTINST = """#!/bin/sh -e
exec > {said} 2>&1
update-rc.d scribbla-no-such-service defaults
invoke-rc.d scribbla-no-such-service start
deb-systemd-helper --quiet was-enabled scribbla-no-such-service.service
deb-systemd-invoke start scribbla-no-such-service.service
echo installed
"""


@pytest.mark.skipif(not shutil.which("apt-get"), reason="only Debian's family has apt")
def test_installing_a_package_starts_and_enables_no_service(tmp_path, monkeypatch):
    control = tmp_path / "package/DEBIAN"
    control.mkdir(parents=True)
    (control / "control").write_text(
        "Package: daemon\nVersion: 1\nArchitecture: all\nMaintainer: x\nDescription: x\n"
    )
    (control / "postinst").write_text(POSTINST.format(said=tmp_path / "said"))
    (control / "postinst").chmod(0o755)
    subprocess.run(["dpkg-deb", "--build", control.parent, tmp_path / "daemon.deb"], check=True)

    root = tmp_path / "root"
    for folder in ("etc/apt", "var/lib/dpkg", "var/lib/apt", "var/cache/apt", "var/log/apt"):
        (root / folder).mkdir(parents=True)
    (root / "var/lib/dpkg/status").touch()
    flags = [f"--root={root}", f"--log={root}/log", "--force-script-chrootless", "--force-not-root"]
    (tmp_path / "apt.conf").write_text(
        f'Dir "{root}"; Dir::State::status "{root}/var/lib/dpkg/status";\n'
        + "".join(f'DPkg::Options:: "{flag}";\n' for flag in flags)
    )
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))

    debian.install(str(tmp_path / "daemon.deb"), sudo=False)
    assert (tmp_path / "said").read_text() == "installed\n"
