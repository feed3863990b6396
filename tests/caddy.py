"""Caddy in front of a test server."""

import json
import os
import subprocess
from tempfile import TemporaryFile

from tests.servers import ROOT, Process

DEPLOY = ROOT / "deploy"


class Caddy(Process):
    """With a recipe's Caddyfile, but on loopback alone, and with a certificate of its own."""

    def __init__(self, server, folder, caddyfile):
        super().__init__()
        self.url, self.config = f"https://localhost:{self.port}", folder / "caddy.json"
        self.folder, self.errors = folder, TemporaryFile("a+")  # noqa: SIM115
        names = {"DOMAIN": f"localhost:{self.port}", "UPSTREAM": f"127.0.0.1:{server.port}"}
        homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        self.environment = os.environ | names | homes
        adapt = ["caddy", "adapt", "--config", DEPLOY / caddyfile, "--adapter", "caddyfile"]
        config = json.loads(subprocess.check_output(adapt, env=self.environment))
        [site] = config["apps"]["http"]["servers"].values()
        site.update(listen=[f"127.0.0.1:{self.port}"], automatic_https={"disable_redirects": True})
        config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
        self.config.write_text(json.dumps(config | {"admin": {"disabled": True}}))

    def command(self):
        return ["caddy", "run", "--config", self.config]

    def log(self):
        self.errors.seek(0)
        return self.errors.read()
