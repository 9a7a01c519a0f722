"""Seeded choices that don't depend on each other."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Dice:
    """A seeded source of choices. Options are ranked by a hash, so adding or removing one seldom changes a choice."""

    seed: str

    def order(self, question: str, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda option: hashlib.sha256(f"{self.seed}/{question}/{option}".encode()).digest())

    def pick(self, question: str, options: Iterable[T]) -> T:
        return self.order(question, options)[0]
