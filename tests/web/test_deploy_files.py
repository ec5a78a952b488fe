import subprocess
from ipaddress import ip_address, ip_network

import yaml

from tests.support.server import ROOT

PRIVATE = [
    "deploy/.env",
    ".env",
    "deploy/privkey.pem",
    "scribbla-20300101-120000.zip",
    "games/backup.zip",
    "site.json",
    "elsewhere/scribbla.sqlite3-wal",
    "elsewhere/secret-key",
]


def in_image(folder):
    first, *rest = (ROOT / ".dockerignore").read_text().splitlines()[1:]
    assert first == "*"
    assert all(line.startswith("!") for line in rest)
    return {path for line in rest for path in folder.glob(line[1:])}


def test_the_image_gets_all_that_the_wheel_needs():
    folders = ("accounts", "gallery", "games", "scribbla", "static", "templates")
    files = {path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file()}
    assert {path.suffix for path in files - in_image(ROOT)} <= {".po", ".pyc", ".ts"}


def test_secrets_and_backups_enter_neither_the_image_nor_git(tmp_path):
    for name in PRIVATE:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert in_image(tmp_path) == set()
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    unignored = ["git", "ls-files", "--others", "--exclude-from", ROOT / ".gitignore"]
    assert subprocess.check_output(unignored, cwd=tmp_path) == b""


def test_compose_believes_only_its_gateway_about_addresses():
    compose = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())
    site = compose["services"]["scribbla"]
    (network,) = compose["networks"]["default"]["ipam"]["config"]
    assert site["environment"]["SCRIBBLA_PROXY"] == f"${{SCRIBBLA_PROXY:-{network['gateway']}}}"
    assert ip_address(network["gateway"]) in ip_network(network["subnet"])
    assert all(port.startswith("127.0.0.1:") for port in site["ports"])
