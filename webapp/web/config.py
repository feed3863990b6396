"""What the host chooses: each field is a `MINESWEEPER_*` variable, described in docs/hosting.md."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from platformdirs import user_data_dir
from sqlalchemy import URL

from webapp.storage.database import Database
from webapp.storage.opening import open_database, open_for_upkeep


@dataclass(frozen=True)
class Config:
    data_dir: str = user_data_dir("minesweeper", appauthor=False)
    database_url: str = ""
    database_url_variable: str = ""
    secret_key: str = ""
    ratelimit_enabled: bool = True
    ratelimit_storage_uri: str = "memory://"
    trusted_proxies: int = 0
    solver_processes: int = 3
    cells_ahead: bool = True
    public_names: bool = True
    log_requests: bool = False

    def __post_init__(self) -> None:
        if not 2 <= self.solver_processes <= 32:
            raise ValueError("MINESWEEPER_SOLVER_PROCESSES must be from 2 to 32")

    @classmethod
    def load(cls, overrides: Mapping[str, object] | None = None) -> "Config":
        """From the environment. `overrides` has the same names without `MINESWEEPER_`."""
        given = dict(overrides or {})
        values = {}
        for field in fields(cls):
            name = field.name.upper()
            text = str(given.pop(name, os.environ.get(f"MINESWEEPER_{name}", ""))).strip()
            if text:
                values[field.name] = _parsed(f"MINESWEEPER_{name}", text, field.type)
        if given:
            raise ValueError(f"unknown setting: {', '.join(given)}")
        if variable := values.get("database_url_variable"):
            values.setdefault("database_url", os.environ.get(variable, "").strip())
        return cls(**values)

    def for_sandbox(self, folder: str) -> "Config":
        """These settings without the host's data, key and limits."""
        plain = Config(data_dir=folder, ratelimit_enabled=False)
        kept = (
            "trusted_proxies",
            "solver_processes",
            "cells_ahead",
            "public_names",
            "log_requests",
        )
        return replace(plain, **{name: getattr(self, name) for name in kept})

    @property
    def _folder(self) -> Path:
        return Path(self.data_dir).expanduser().absolute()

    @property
    def database_address(self) -> str:
        own = URL.create("sqlite", database=str(self._folder / "minesweeper.db"))
        return self.database_url or own.render_as_string()

    def open_for_upkeep(self) -> Database:
        return open_for_upkeep(self.database_address)

    def open_database(self) -> Database:
        if not self.database_url:
            # Private, since the database holds the secret key and the mines of running games.
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return open_database(self.database_address)


def _parsed(name: str, text: str, kind: object) -> Any:
    if kind is bool:
        if text.lower() not in ("true", "false"):
            raise ValueError(f"{name} must be true or false, not {text!r}")
        return text.lower() == "true"
    if kind is int:
        if not text.isdecimal():
            raise ValueError(f"{name} must be a whole number, not {text!r}")
        return int(text)
    return text
