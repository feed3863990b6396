"""The manual's steps for PostgreSQL, as they are written."""

import os
import re
import subprocess

from sqlalchemy import NullPool, create_engine

from tests.boards import F
from tests.servers import ROOT
from tests.storage.test_upgrades import RELEASED, restore
from tests.visitor import Visitor

MANUAL = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def test_a_backup_from_before_an_upgrade_is_restored_and_starts(postgres, make_app, tmp_path):
    server = {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.port), "PGUSER": "tests"}
    address = f"postgresql://mines@127.0.0.1:{postgres.port}"

    def run(command):
        subprocess.run(command, shell=True, check=True, cwd=tmp_path, env=os.environ | server)

    def step(start):
        return re.search(f"`({start} [^`]*)`", MANUAL)[1]

    run("createuser mines && createdb --owner=mines mines")
    dump = (RELEASED / "postgresql/0005.sql").read_text(encoding="utf-8")
    restore(dump, create_engine(f"{address}/mines", poolclass=NullPool))
    run(step("pg_dump"))
    make_app(DATABASE_URL=f"{address}/mines")
    run(f"{step('createdb')} && {step('pg_restore')}")
    app = make_app(DATABASE_URL=f"{address}/restored")
    assert Visitor(app).play(F, "r24", "r1").status() == "won"
