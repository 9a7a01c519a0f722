"""Timing functions, and printing of the benchmark table's rows."""

import time
from collections.abc import Awaitable, Callable
from statistics import median, quantiles


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20, method="inclusive")[-1]


def row(
    what: str,
    samples: list[float],
    unit: str,
    target: float | None,
    judged: Callable[[list[float]], float] = median,
    *,
    at_least: bool = False,
) -> None:
    """Print one row of the table. `judged` computes the statistic that is compared with `target`."""
    digits = 2 if unit == "s" else 1
    figures = (
        f"{median(samples):.{digits}f} {unit} | {min(samples):.{digits}f}–{max(samples):.{digits}f} | {len(samples)}"
    )
    what += f" (95th percentile: {p95(samples):.{digits}f} {unit})" if judged is p95 else ""
    met = target and (judged(samples) >= target if at_least else judged(samples) <= target)
    verdict = f"{'≥' if at_least else '≤'} {target:g} {unit}{'' if met else ' (missed)'}" if target else ""
    print(f"| {what} | {figures} | {verdict} |", flush=True)


async def timed(work: Callable[[], Awaitable[object]], runs: int, scale: float = 1) -> list[float]:
    samples = []
    for _ in range(runs + 1):
        started = time.perf_counter()
        await work()
        samples.append((time.perf_counter() - started) * scale)
    return samples[1:]  # the first run only warms the caches
