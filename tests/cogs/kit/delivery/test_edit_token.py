from cogs.kit.delivery.edit_token import EditToken


def test_a_late_answer_takes_over_only_if_its_message_is_newer():
    in_use = EditToken(None, message_id=20, born=100)
    assert not EditToken(None, message_id=10, born=99).replaces(in_use)
    assert EditToken(None, message_id=30, born=99).replaces(in_use)
    assert EditToken(None, message_id=10, born=101).replaces(in_use)
