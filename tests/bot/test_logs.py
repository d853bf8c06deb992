import logging

from bot.logs import RedactingFormatter


def test_tokens_are_struck_from_messages_and_tracebacks():
    error = RuntimeError("PATCH /api/v10/webhooks/12/secret-one/messages/@original")
    text = "Bot secret.two, /interactions/3/secret-three/callback, {'token': 'secret-four'}"
    record = logging.makeLogRecord({"msg": text, "exc_info": (RuntimeError, error, None)})
    line = RedactingFormatter("secret.two").format(record)
    assert "secret" not in line
    assert line.count("[token]") == 4
