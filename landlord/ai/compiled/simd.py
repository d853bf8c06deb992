"""Bit counts and network layers as portable LLVM vector code.

Inputs are a few dozen set bits and most hidden units are zero, so a layer is a sum of a few rows
of its matrix. Keeping that sum in registers needs a width known at compile time, which Numba's
own loops cannot express. Nothing here checks bounds.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from landlord.ai.compiled.jit import Floats, Shorts

SPARSE_POINT, DENSE_POINT = 2**10, 2**14
"""A layer's weights are 16-bit integers, in which this much stands for 1."""
_UNIT_POINT = 2**11

_BLOCK = 64
_I16, _I32, _I64, _F32 = ir.IntType(16), ir.IntType(32), ir.IntType(64), ir.FloatType()
_ZERO = ir.VectorType(_F32, _BLOCK)(None)
_SHORTS = ir.VectorType(_I16, _BLOCK)


def _popcount(_context: Any, _bits: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, args: builder.ctpop(args[0])


def _lowest_bit(_context: Any, _bits: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.false_bit)

    return types.int64(types.int64), generate


popcount = cast(Callable[[int], int], intrinsic(_popcount))
lowest_bit = cast(Callable[[int], int], intrinsic(_lowest_bit))


def _data(context: Any, builder: Any, signature: Any, args: Any) -> list[Any]:
    return [
        context.make_array(kind)(context, builder, value).data
        if isinstance(kind, types.Array)
        else value
        for kind, value in zip(signature.args, args, strict=True)
    ]


def _blocks(builder: Any, data: Any, row: Any, width: int) -> list[Any]:
    """Pointers to a row, a block each: LLVM splits a vector into scalars unless its width is 2ⁿ."""
    block = ir.VectorType(data.type.pointee, _BLOCK)
    blocks = builder.bitcast(data, block.as_pointer())
    first = builder.gep(blocks, [builder.mul(row, _I64(width // _BLOCK))])
    return [builder.gep(first, [_I64(index)]) for index in range(width // _BLOCK)]


def _load(builder: Any, data: Any, row: Any, width: int) -> list[Any]:
    return [builder.load(block, align=2) for block in _blocks(builder, data, row, width)]


def _store(builder: Any, data: Any, values: list[Any], rectify: bool) -> None:
    blocks = _blocks(builder, data, _I64(0), _BLOCK * len(values))
    for block, value in zip(blocks, values, strict=True):
        if rectify:
            value = builder.select(builder.fcmp_ordered(">", value, _ZERO), value, _ZERO)
        builder.store(value, block, align=4)


def _splat(builder: Any, scalar: Any) -> Any:
    first = builder.insert_element(ir.VectorType(scalar.type, _BLOCK)(None), scalar, _I32(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_I32, _BLOCK)(None))


def _sum_rows(builder: Any, table: Any, rows: Any, count: Any, width: int) -> list[Any]:
    zero = ir.VectorType(table.type.pointee, _BLOCK)(None)
    totals = [cgutils.alloca_once_value(builder, zero) for _ in range(width // _BLOCK)]
    add = builder.fadd if table.type.pointee == _F32 else builder.add
    with cgutils.for_range(builder, count) as loop:
        row = builder.sext(builder.load(builder.gep(rows, [loop.index])), _I64)
        for total, term in zip(totals, _load(builder, table, row, width), strict=True):
            builder.store(add(builder.load(total), term), total)
    return [builder.load(total) for total in totals]


def sparse_layer(width: int) -> Callable[[Floats, Floats, Shorts, Shorts, int], None]:
    """Make `layer(out, base, table, rows, count)`: out = relu(base + Σ table[rows[:count]])."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        out, base, table, rows, count = _data(context, builder, signature, args)
        unit = _splat(builder, _F32(1 / SPARSE_POINT))
        totals = _sum_rows(builder, table, rows, count, width)
        scaled = [builder.fmul(builder.sitofp(total, _ZERO.type), unit) for total in totals]
        _store(
            builder, out, [*map(builder.fadd, scaled, _load(builder, base, _I64(0), width))], True
        )

    def layer(_context: Any, out: Any, base: Any, table: Any, rows: Any, count: Any) -> Any:
        return types.void(out, base, table, rows, types.int64), generate

    return cast(Callable[[Floats, Floats, Shorts, Shorts, int], None], intrinsic(layer))


def row_adder(width: int) -> Callable[[Floats, Floats, Shorts, int], None]:
    """Make `add(out, table, rows, count)`: out += Σ table[rows[:count]]."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        out, table, rows, count = _data(context, builder, signature, args)
        totals = _sum_rows(builder, table, rows, count, width)
        _store(
            builder, out, [*map(builder.fadd, totals, _load(builder, out, _I64(0), width))], False
        )

    def add(_context: Any, out: Any, table: Any, rows: Any, count: Any) -> Any:
        return types.void(out, table, rows, types.int64), generate

    return cast(Callable[[Floats, Floats, Shorts, int], None], intrinsic(add))


def _high_product(builder: Any, left: Any, right: Any) -> Any:
    """left * right / 2¹⁶, rounded down. This is one instruction on x86."""
    wide = ir.VectorType(_I32, _BLOCK)
    product = builder.mul(builder.sext(left, wide), builder.sext(right, wide))
    return builder.trunc(builder.ashr(product, _splat(builder, _I32(16))), left.type)


def _as_fixed_point(builder: Any, units: Any) -> Any:
    scaled = builder.fmul(units, _splat(builder, _F32(_UNIT_POINT)))
    rounded, most = builder.fadd(scaled, _splat(builder, _F32(0.5))), _splat(builder, _F32(32767))
    capped = builder.select(builder.fcmp_ordered("<", rounded, most), rounded, most)
    return builder.fptosi(capped, _SHORTS)


def dense_layer(
    inputs: int, width: int, *, rectify: bool = True
) -> Callable[[Floats, Floats, Shorts], None]:
    """Make `layer(out, units, matrix)`: out = units @ matrix, skipping units that are zero.

    The sums are 16-bit, which is three times as quick as floats and right to about 0.01. A unit
    counts for at most 16, and an output must lie within ±64.
    """

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        out, units, matrix = _data(context, builder, signature, args)
        totals = [cgutils.alloca_once_value(builder, _SHORTS(None)) for _ in range(width // _BLOCK)]
        fixed = cgutils.alloca_once(builder, _SHORTS)
        # Each term is rounded down. Negating the sum at every step makes those errors cancel.
        sign = cgutils.alloca_once_value(builder, _I16(1))
        with cgutils.for_range(builder, _I64(inputs // _BLOCK)) as blocks:
            block = _as_fixed_point(builder, _load(builder, units, blocks.index, _BLOCK)[0])
            builder.store(block, fixed)
            mask = builder.bitcast(builder.icmp_signed(">", block, _SHORTS(None)), _I64)
            pending = cgutils.alloca_once_value(builder, mask)
            with cgutils.for_range(builder, builder.ctpop(mask)):
                bits = builder.load(pending)
                builder.store(builder.and_(bits, builder.sub(bits, _I64(1))), pending)
                lane = builder.cttz(bits, cgutils.true_bit)
                row = builder.add(builder.mul(blocks.index, _I64(_BLOCK)), lane)
                builder.store(builder.neg(builder.load(sign)), sign)
                unit = builder.load(builder.gep(builder.bitcast(fixed, _I16.as_pointer()), [lane]))
                factor = _splat(builder, builder.mul(unit, builder.load(sign)))
                for total, weights in zip(totals, _load(builder, matrix, row, width), strict=True):
                    term = _high_product(builder, factor, weights)
                    builder.store(builder.sub(term, builder.load(total)), total)
        step = _F32(2**16 / (_UNIT_POINT * DENSE_POINT))
        scale = _splat(builder, builder.fmul(builder.sitofp(builder.load(sign), _F32), step))
        sums = [builder.sitofp(builder.load(total), _ZERO.type) for total in totals]
        _store(builder, out, [builder.fmul(values, scale) for values in sums], rectify)

    def layer(_context: Any, out: Any, units: Any, matrix: Any) -> Any:
        return types.void(out, units, matrix), generate

    return cast(Callable[[Floats, Floats, Shorts], None], intrinsic(layer))


def _dot(_context: Any, left: Any, right: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        arrays = _data(context, builder, signature, args)
        terms = builder.fmul(*(_load(builder, data, _I64(0), _BLOCK)[0] for data in arrays))
        while (half := terms.type.count // 2) > 0:
            lanes = ir.VectorType(_I32, half)
            low = builder.shuffle_vector(terms, terms, lanes(list(range(half))))
            high = builder.shuffle_vector(terms, terms, lanes(list(range(half, 2 * half))))
            terms = builder.fadd(low, high)
        return builder.extract_element(terms, _I32(0))

    return types.float32(left, right), generate


dot_64 = cast(Callable[[Floats, Floats], float], intrinsic(_dot))
"""The dot product of the first 64 elements."""


def copier(width: int) -> Callable[[Any, Any], None]:
    """Make `copy(out, source)` for the first `width` elements of two arrays of one type."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        out, source = _data(context, builder, signature, args)
        size = signature.args[0].dtype.bitwidth // 8
        cgutils.raw_memcpy(builder, out, source, _I64(width), size)

    def copy(_context: Any, out: Any, source: Any) -> Any:
        return types.void(out, source), generate

    return cast(Callable[[Any, Any], None], intrinsic(copy))
