import pytest

from landlord.events.times import UnreadableTime, read_time

TYPED = {
    "20:00": ["20:00", "20", "2000", " 20.00 ", "20h", "20:00:00", "8pm", "8 PM", "8 p.m.", "8p"],
    "20:30": ["8:30pm", "830pm", "20h30", "２０：３０", "晚上8点半", "晚上八點半", "夜晚8點30分"],
    "08:00": ["08:00", "8:00", "08", "8am", "上午8点", "朝早八點"],
    "00:00": ["0:00", "00:00", "12am", "凌晨12点", "零点"],
    "12:00": ["noon", "12", "12pm", "12:00", "中午12点", "中午十二点"],
    "14:05": ["下午两点05分", "下晝兩點零五分", "下午两点五分", "14:05 pm"],
    "11:00": ["中午11点"],
    "21:45": ["二十一点四十五分"],
}


@pytest.mark.parametrize("meant", TYPED)
def test_each_way_to_type_a_time(meant):
    assert {text: f"{read_time(text):%H:%M}" for text in TYPED[meant]} == dict.fromkeys(
        TYPED[meant], meant
    )


@pytest.mark.parametrize(
    "text",
    ["", "24:00", "20:60", "20:5", "20am", "0pm", "friday", "8pm EST", "晚上12点", "晚上8pm", "-1"],
)
def test_what_is_no_time_is_refused(text):
    with pytest.raises(UnreadableTime) as refused:
        read_time(text)
    assert not refused.value.detail


@pytest.mark.parametrize("text", ["8", "8点", "八点半", "11"])
def test_an_hour_that_could_be_either_is_asked_about(text):
    with pytest.raises(UnreadableTime) as refused:
        read_time(text)
    assert refused.value.detail == "half"
