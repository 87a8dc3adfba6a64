"""Arithmetic on sets held as bits, for the modules that give such sets a type."""

from mypy_extensions import i64


def bit_count(bits: int) -> int:
    """`int.bit_count` for up to 62 bits, in a form that compiles to machine arithmetic."""
    sums: i64 = bits & 0x3FFFFFFFFFFFFFFF
    sums -= (sums >> 1) & 0x1555555555555555
    sums = (sums & 0x3333333333333333) + ((sums >> 2) & 0x3333333333333333)
    sums = (sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0F
    sums += sums >> 8
    sums += sums >> 16
    return (sums + (sums >> 32)) & 0x7F


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def indexes(bits: int) -> list[int]:
    """The positions of the set bits, ascending."""
    found: list[int] = []
    while bits:
        found.append(lowest(bits))
        bits &= bits - 1
    return found
