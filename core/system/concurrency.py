"""Doing several things at once without losing a task or an error."""

import asyncio
import importlib
import threading
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import Future
from types import ModuleType
from typing import Any, TypeVar

from netdrill.core.errors import first_cause

T = TypeVar("T")


async def together(jobs: Iterable[Coroutine[Any, Any, T]], limit: int = 32) -> list[T]:
    """Run `jobs`, at most `limit` at once. The first error cancels the rest, and is raised unwrapped."""
    slots = asyncio.Semaphore(limit)
    waiting = list(jobs)

    async def in_turn(job: Coroutine[Any, Any, T]) -> T:
        async with slots:
            return await job

    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(in_turn(job)) for job in waiting]
    except BaseExceptionGroup as errors:
        raise first_cause(errors) from None
    finally:
        for job in waiting:
            job.close()  # close the coroutines that never started
    return [task.result() for task in tasks]


async def first_of(*jobs: Coroutine[Any, Any, T]) -> T:
    """The result or error of whichever job ends first. The others are cancelled and awaited."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return min(done, key=tasks.index).result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def uninterrupted(job: Coroutine[Any, Any, T]) -> T:
    """Run a job to its end even if the caller is cancelled. The cancellation is raised afterwards."""
    task = asyncio.create_task(job)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.gather(task, return_exceptions=True)
        raise


async def either(*futures: asyncio.Future[Any]) -> None:
    """Wait until one of the futures is done, without cancelling the others."""
    await asyncio.wait(futures, return_when=asyncio.FIRST_COMPLETED)


async def off_loop(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, but the process may exit before `work` ends."""
    return await asyncio.wrap_future(_in_a_thread(work))


def to_the_end(job: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Run async work from a plain function, whether or not this thread has a loop."""
    return _in_a_thread(lambda: asyncio.run(job())).result()


def _in_a_thread(work: Callable[[], T]) -> Future[T]:
    result: Future[T] = Future()
    result.set_running_or_notify_cancel()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:  # noqa: BLE001 - raised again in the caller
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return result


async def preload(module: str) -> ModuleType:
    """Import a slow module in a thread, so that the event loop keeps running."""
    return await off_loop(lambda: importlib.import_module(module))
