"""Holds what a bot sends to Discord's own schema, where a copy of it lies beside the checkout.

The file is specs/openapi.json of github.com/discord/discord-api-spec.
"""

import json
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import jsonschema_rs

SPEC = Path(__file__).resolve().parents[3] / "shared" / "discord-openapi.json"


@cache
def _spec():
    return json.loads(SPEC.read_text(encoding="utf-8"))


@cache
def _validator(method, route):
    body = _spec()["paths"][route][method.lower()]["requestBody"]["content"]["application/json"]
    schema = {**body["schema"], "components": _spec()["components"]}
    return jsonschema_rs.Draft202012Validator(schema)


def _with_text_ids(message):
    """discord.py sends some ids as integers, which Discord takes but its schema does not."""
    if not isinstance(message, dict):
        return message
    if "data" in message:
        return {**message, "data": _with_text_ids(message["data"])}
    message = dict(message)
    if files := message.get("attachments"):
        message["attachments"] = [{**file, "id": str(file["id"])} for file in files]
    for kind in ("users", "roles"):
        if (allowed := message.get("allowed_mentions")) and allowed.get(kind):
            message["allowed_mentions"] = {**allowed, kind: list(map(str, allowed[kind]))}
    return message


def schema_errors(method, route, payload):
    errors = _validator(method, route).iter_errors(_with_text_ids(payload))
    return [f"{method} {route}: {error.message}" for error in errors]


@contextmanager
def payloads_checked(standin):
    """Fails if the stand-in accepts a payload that the schema does not."""
    errors = []

    def check(call, reply):
        if SPEC.exists() and call.payload is not None and reply.status < 400:
            errors.extend(schema_errors(call.method, call.route, call.payload))

    standin.rest.observers.append(check)
    try:
        yield
    finally:
        standin.rest.observers.remove(check)
    assert not errors, f"{len(errors)} payloads break Discord's schema, first {errors[0]}"
