"""The run-time functions that a compiled program calls. `v` is a packet's state."""

import random
import zlib
from functools import reduce
from operator import xor
from typing import Any

from .v1model import ERRORS, FRAME, OFFSET

State = list[Any]

_TOO_SHORT, _OUT_OF_BOUNDS, _INVALID = map(
    ERRORS.index, ("PacketTooShort", "StackOutOfBounds", "ParserInvalidArgument")
)
_CRC16 = [reduce(lambda crc, _: crc >> 1 ^ 0xA001 * (crc & 1), range(8), byte) for byte in range(256)]


class Reject(Exception):
    """Raised to stop the parser, with the number of a P4 error."""


class Exit(Exception):
    """Raised by P4's `exit`, to end the top-level control."""


def take(v: State, count: int) -> int:
    """Consume `count` bytes of the frame, and return them as a number."""
    start = v[OFFSET]
    if len(data := v[FRAME][start : start + count]) < count:
        raise Reject(_TOO_SHORT)
    v[OFFSET] = start + count
    return int.from_bytes(data, "big")


def peek(v: State, bits: int) -> int:
    count = -(-bits // 8)
    number = take(v, count)
    v[OFFSET] -= count
    return number >> -bits % 8


def advance(v: State, bits: int) -> None:
    if bits % 8:
        raise Reject(_INVALID)
    take(v, bits // 8)


def within(index: int, length: int) -> int:
    """Return a header stack's index, or stop the parser if it is out of bounds."""
    if not 0 <= index < length:
        raise Reject(_OUT_OF_BOUNDS)
    return index


def shift(v: State, slot: int, length: int, stride: int, by: int) -> None:
    """Shift a header stack towards its end, or its front if `by` is negative. Headers that are pushed out are lost."""
    first, end, gap = slot + 1, slot + 1 + length * stride, [0] * abs(by * stride)
    v[first:end] = gap + v[first : end - len(gap)] if by > 0 else v[first + len(gap) : end] + gap
    v[slot] = min(max(v[slot] + by, 0), length)


def between(low: int, high: int) -> int:
    """P4's `random`: a number from `low` to `high`."""
    return random.randint(low, max(low, high))


def crc16(data: bytes) -> int:
    crc = 0
    for byte in data:
        crc = crc >> 8 ^ _CRC16[(crc ^ byte) & 0xFF]
    return crc


def crc32(data: bytes) -> int:
    return zlib.crc32(data)


def csum16(data: bytes) -> int:
    number = int.from_bytes(data, "big") << 8 * (len(data) % 2)
    return -number % 0xFFFF if number else 0xFFFF  # adding words with their carry is adding modulo 0xFFFF


def identity(data: bytes) -> int:
    return int.from_bytes(data[:8], "big")


def xor16(data: bytes) -> int:
    return reduce(xor, (int.from_bytes(data[n : n + 2].ljust(2, b"\0"), "big") for n in range(0, len(data), 2)), 0)
