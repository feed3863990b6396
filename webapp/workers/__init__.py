"""Heavy work, in other processes. In a thread it would hold the GIL against every move."""

from ._lane import BusyError, Caller
from ._pool import Pool, shared_pool
from ._process import OverrunError, WorkerDiedError

__all__ = ["BusyError", "Caller", "OverrunError", "Pool", "WorkerDiedError", "shared_pool"]
