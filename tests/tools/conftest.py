import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest

from tabs import Device


def pytest_pyfunc_call(pyfuncitem):
    """Run an async test on a thread of its own, since Playwright may hold this thread's event loop."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(pyfuncitem.obj).parameters}
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, pyfuncitem.obj(**arguments)).result()
    return True


@pytest.fixture
def device():
    device = Device()
    yield device
    device.close()
