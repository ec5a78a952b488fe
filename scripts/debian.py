"""Installs Debian packages for their programs alone."""

import subprocess
import tempfile
from pathlib import Path

# A package's scripts go through these to start, restart or enable a service.
_SERVICE_HELPERS = ("invoke-rc.d", "update-rc.d", "deb-systemd-invoke", "deb-systemd-helper")


def install(*packages: str, sudo: bool) -> None:
    """No service is started, now or at the next boot, and none that runs is touched.

    Only this installation is affected. A policy-rc.d would be the whole machine's, and would
    stay behind if we were killed.
    """
    apt = [*["sudo"] * sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=True)
    with tempfile.TemporaryDirectory() as folder:
        for helper in _SERVICE_HELPERS:
            Path(folder, helper).symlink_to("/bin/true")
        path = f"DPkg::Path={folder}:/usr/sbin:/usr/bin:/sbin:/bin"
        command = [*apt, "-o", path, "install", "--yes", "--no-install-recommends", *packages]
        subprocess.run(command, check=True)
