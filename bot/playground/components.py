"""Component trees: their kinds, how to walk one, and how it looks once Discord has stored it."""

import enum
import itertools
from collections.abc import Iterator, Mapping
from typing import Any

Json = dict[str, Any]

ATTACHED = "attachment://"


class Component(enum.IntEnum):
    ROW = 1
    BUTTON = 2
    SELECT = 3
    TEXT_INPUT = 4
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18


def walk(components: list[Json]) -> Iterator[Json]:
    """Every component, nested ones included, in reading order."""
    for component in components:
        yield component
        yield from walk(component.get("components") or [])
        if "accessory" in component:
            yield component["accessory"]


def media(components: list[Json]) -> Iterator[Json]:
    """Every object that points at a picture or a file."""
    for component in walk(components):
        if component["type"] == Component.GALLERY:
            yield from (item["media"] for item in component["items"])
        elif component["type"] == Component.THUMBNAIL:
            yield component["media"]
        elif component["type"] == Component.FILE:
            yield component["file"]


def attached_names(components: list[Json]) -> set[str]:
    urls = (item["url"] for item in media(components))
    return {url.removeprefix(ATTACHED) for url in urls if url.startswith(ATTACHED)}


def stored(components: list[Json], files: Mapping[str, Json]) -> list[Json]:
    """A copy with ids filled in, and each `attachment://` name replaced by its file's address."""
    taken = {component.get("id") for component in walk(components)}
    free_ids = (number for number in itertools.count(1) if number not in taken)

    def resolve(item: Json) -> Json:
        file = files.get(item["url"].removeprefix(ATTACHED))
        if file is None:
            return item
        kept = ("url", "proxy_url", "content_type", "width", "height")
        return {"attachment_id": file["id"], **{key: file[key] for key in kept}}

    def copy(component: Json) -> Json:
        result = {**component, "id": component.get("id") or next(free_ids)}
        if "components" in component:
            result["components"] = list(map(copy, component["components"]))
        if "accessory" in component:
            result["accessory"] = copy(component["accessory"])
        if component["type"] == Component.GALLERY:
            result["items"] = [{**i, "media": resolve(i["media"])} for i in component["items"]]
        elif component["type"] == Component.THUMBNAIL:
            result["media"] = resolve(component["media"])
        elif component["type"] == Component.FILE:
            file = files[component["file"]["url"].removeprefix(ATTACHED)]
            result |= {
                "file": resolve(component["file"]),
                "name": file["filename"],
                "size": file["size"],
            }
        return result

    return list(map(copy, components))
