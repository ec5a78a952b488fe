"""Real Redis, PostgreSQL and nginx, on loopback."""

import subprocess

from bench.programs import PostgreSQL, Program, Redis

from .server import LAN_NAME, ROOT, free_port

__all__ = ["Nginx", "PostgreSQL", "Redis"]


class Nginx(Program):
    """deploy/nginx.conf, with only its names and ports changed."""

    def __init__(self):
        super().__init__()
        self.url = f"https://{LAN_NAME}:{self.port}/draw"
        self.plain_port = free_port()
        self.upstreams = []

    def logs(self):
        return "".join(log.read_text() for log in self.folder.glob("*.log"))

    def command(self):
        certificate = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={LAN_NAME} -keyout privkey.pem -out fullchain.pem"
        subprocess.run(certificate.split(), cwd=self.folder, check=True, capture_output=True)
        site = (ROOT / "deploy/nginx.conf").read_text()
        changes = {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "/var/log/nginx": str(self.folder),
            "/etc/ssl/scribbla": str(self.folder),
        }
        changes |= {f":{8001 + n} ": f":{port} " for n, port in enumerate(self.upstreams)}
        for old, new in changes.items():
            assert old in site
            site = site.replace(old, new)
        paths = "".join(
            f"{kind}_temp_path {kind};"
            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; error_log error.log info; events {{}} http {{ access_log access.log; {paths}\n{site} }}"
        )
        return ["nginx", "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]
