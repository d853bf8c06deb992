from cogs.delivery.handle import Handle


def test_a_late_answer_takes_over_only_if_its_message_is_newer():
    in_use = Handle(None, message_id=20, born=100)
    assert not Handle(None, message_id=10, born=99).replaces(in_use)
    assert Handle(None, message_id=30, born=99).replaces(in_use)
    assert Handle(None, message_id=10, born=101).replaces(in_use)
