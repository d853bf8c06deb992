"""A person's data as files of a limited size, made without holding it all in memory."""

import asyncio
import gzip
import io
import json
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

Json = dict[str, Any]

# Whatever more a server allows, this bounds the memory used.
_LARGEST_FILE = 8_000_000
_ENDING = b"\n]}\n"
# For the ending, gzip's own, and text too short to shrink.
_SPARE_BYTES = 200


class ExportFile(NamedTuple):
    """A whole JSON document, compressed if its name ends in .gz."""

    data: bytes
    name: str


class _Part:
    """One whole JSON document, compressed as it is written."""

    def __init__(self, fields: Json) -> None:
        self._buffer = io.BytesIO()
        self._file = gzip.GzipFile(fileobj=self._buffer, mode="wb", compresslevel=6)
        opening = json.dumps({**fields, "results": []}, ensure_ascii=False, indent=1)
        self._file.write(opening.removesuffix("]\n}").encode())
        self._is_empty = True

    def add(self, results: list[Json], limit: int) -> list[Json]:
        """Writes as many as surely fit, and at least one. Returns the rest."""
        room = 0
        for index, result in enumerate(results):
            separator = "\n" if self._is_empty else ",\n"
            line = (separator + json.dumps(result, ensure_ascii=False)).encode()
            if len(line) > room:
                self._file.flush()  # Only now is the compressed size known.
                room = limit - self._buffer.tell() - _SPARE_BYTES
            if len(line) > room and not self._is_empty:
                return results[index:]
            self._file.write(line)
            self._is_empty, room = False, room - len(line)
        return []

    def finish(self, name: str, *, plain_up_to: int = 0) -> ExportFile:
        self._file.write(_ENDING)
        plain_size = self._file.tell()
        self._file.close()
        if plain_size <= plain_up_to:
            return ExportFile(gzip.decompress(self._buffer.getvalue()), f"{name}.json")
        return ExportFile(self._buffer.getvalue(), f"{name}.json.gz")


async def export_files(
    summary: Json, batches: AsyncIterator[list[Json]], limit: int
) -> AsyncIterator[tuple[ExportFile, int | None]]:
    """Each file with its number, which is None where one file holds everything."""
    limit, part, number = min(limit, _LARGEST_FILE), _Part(summary), 1
    async for results in batches:
        while results := await asyncio.to_thread(part.add, results, limit):
            yield part.finish(f"doudizhu-data-{number}"), number
            part, number = _Part({"user_id": summary["user_id"]}), number + 1
    if number == 1:
        yield await asyncio.to_thread(part.finish, "doudizhu-data", plain_up_to=limit), None
    else:
        yield part.finish(f"doudizhu-data-{number}"), number
