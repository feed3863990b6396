"""Connections to PostgreSQL, directly or through a pooler."""

from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DisconnectionError


def connect(url: URL, options: dict[str, Any], seconds: int, *, is_patient: bool) -> Engine:
    # In transaction mode, a pooler may send the next statement to another session.
    arguments = {"connect_timeout": seconds, "prepare_threshold": None, "client_encoding": "utf8"}
    engine = create_engine(url, connect_args=arguments, **options)
    if is_patient:
        return engine

    class Connection(psycopg.Connection[Any]):
        """A connection with its own time limit: a frozen server enforces no timeout."""

        def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
            try:
                return super().wait(gen, interval, timeout or seconds)
            except psycopg.Error:
                if self.pgconn.transaction_status != psycopg.pq.TransactionStatus.ACTIVE:
                    raise
                self.pgconn.finish()
                raise psycopg.OperationalError(f"no answer in {seconds} s") from None

    @event.listens_for(engine, "do_connect")
    def open_connection(_dialect: object, _record: object, args: Any, kwargs: Any) -> Connection:
        return Connection.connect(*args, **kwargs)

    @event.listens_for(engine, "checkout")
    def replace_if_closed(connection: Connection, *_: object) -> None:
        """Replace a connection that the server has closed. Reading it is quicker than a ping."""
        try:
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()
        except psycopg.OperationalError as error:
            raise DisconnectionError from error

    return engine
