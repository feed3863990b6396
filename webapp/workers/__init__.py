"""Runs heavy jobs in other processes. In a thread they would hold the GIL and delay every move."""

from ._lane import BusyError, Caller
from ._pool import Pool, shared_pool
from ._process import OverrunError, WorkerDiedError

__all__ = ["BusyError", "Caller", "OverrunError", "Pool", "WorkerDiedError", "shared_pool"]
