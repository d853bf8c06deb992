import csv
import random
from pathlib import Path

import pytest

from landlord.rules import Cards, legal_plays
from landlord.rules.typed import (
    CardsNotHeld,
    EmptyText,
    NotUnderstood,
    TextTooLong,
    UnreadableCards,
    WhichJoker,
    WrongKind,
    matching_plays,
    read_cards,
    typed_form,
)

NOTATION = "3456789TJQKA2BR"
DECK = Cards.parse(NOTATION[:13] * 4 + "BR")
HAND = Cards.parse("33344456789TTTJQKABR")

CASES = []
for name in ("typed.tsv", "typed-chat.tsv", "typed-short.tsv"):
    with (Path(__file__).parents[2] / "cases" / name).open(encoding="utf-8") as file:
        CASES += list(csv.reader(file, delimiter="\t"))[1:]


def table(text):
    return [tuple(case.strip().rsplit(" = ", 1)) for case in text.replace("\n", "|").split("|")]


@pytest.mark.parametrize(("typed", "hand", "reading"), CASES)
def test_examples(typed, hand, reading):
    if reading == "refused":
        with pytest.raises(UnreadableCards):
            read_cards(typed, Cards.parse(hand))
    else:
        assert str(read_cards(typed, Cards.parse(hand))) == ("" if reading == "pass" else reading)


@pytest.mark.parametrize(
    ("typed", "reading"),
    table("""1 0 = TA | 110 = TA | 100 = TT | 101 = TA | １０ｊＱ = TJQ | 十勾圈K尖 = TJQKA
    jackqueenkingace = JQKA | ♠️10♥︎10 = TT | 3+3，3､4　 = 3334 | 二二二三 = 3222
    3 kings = KKK | 3 king = 3K | 3 3 3s = 3333 | 2 10s = TT | 210s = TT | 4 2s = 2222
    333 2 kings = 333KK | three K's and two As = KKKAA | pair of sixes = 66 | one ace = A
    333 with a pair of 4s = 33344 | a a a pair of 3s = 33AAA | threekingspairof3s = 33KKK
    三个三 = 333 | 三三三对四 = 33344 | 二对三 = 332 | 四个二带两个王 = 2222BR | 俩尖 = AA
    兩隻十 = TT | 3张10带1对K = TTTKK | 111对K = KKAAA | 10对K = TKK | 对1 = AA | 33个4 = 3444
    三條9帶一張細鬼 = 999B | 对 ♠3 = 33 | 三个4三个5带对6对7 = 4445556677 | 一个王炸 = BR
    10-1 = TJQKA | 1010-QQ = TTJJQQ | 101010～ＪＪＪ = TTTJJJ | 十到尖 = TJQKA | 3 - 7 = 34567
    jack-ace = JQKA | ♠3-♥️7 = 34567 | A-10 = TJQKA | 3-4-5-6-7 = 34567 | 对3到对5 = 334455
    对三到五 = 334455 | 333-444带56 = 33344456 | 333-44455 = 33344455 | 3 3-5 = 3345
    three 3s to three 4s = 333444 | 5333-444小王 = 3334445B | 3-78-Q = 3456789TJQ
    BB = BR | joker joker = BR | x3333x = 3333BR | B, R = BR | 王王 = BR | big joker joker = BR
    2 jokers = BR | two jokers = BR | pair of jokers = BR | 对王 = BR | 2222 jokers = 2222BR
    3333 jokers = 3333BR | 3 3 3 3 jokers = 3333BR | 333small joker = 333B | kkkredjoker = KKKR
    ❤️3❤3 = 33 | 3‐7 = 34567 | 三―七 = 34567 | 3♥️3♠-5♦5♣ = 334455
    aaasmall joker = AAAB | 雙王 = BR | 火箭 = BR | Black  Joker = B | 大鬼 = R | 细鬼 = B"""),
)
def test_forms_combine(typed, reading):
    assert str(read_cards(typed, DECK)) == reading


@pytest.mark.parametrize(
    ("typed", "reading"),
    table("""Play 3 3! = 33 | 出牌：对K。 = KK | 出 单张 5 ！！ = 5 | 对子33 = 33 | 对子3 = 33
    對33 = 33 | pair 3 3 = 33 | 三张555 = 555 | 三张5 = 555 | 三张5带4 = 4555 | 三带一3335 = 3335
    Straight: 3-7 = 34567 | 飞机333444带56 = 33344456 | 四带二 9999 33 44 = 33449999
    炸弹2222 = 2222 | rocket! = BR | 10 (single). = T
    xs = BR | Ds = BR | sD = BR | xd = BR | 3333 sx = 3333BR"""),
)
def test_chat_habits_are_read(typed, reading):
    assert str(read_cards(typed, DECK)) == reading


@pytest.mark.parametrize(
    ("typed", "reading"),
    table("""DW = R | ｘｗ = B | xw dw = BR | 3333xwdw = 3333BR | 出dw！ = R | 单xw = B | wz = BR
    三个3带dw = 333R | dws = BR | xwithd = BR | zd2 = 2222 | sz3-7 = 34567 | ld345 = 334455
    出個K = K | 出张10 = T | 出一个9 = 9 | 我出个对5 = 55 | 来个王炸 = BR | 出两个9 = 99
    出个大王 = R | 出个顺子3到7 = 34567 | 三个4带个5 = 4445 | 出个炸弹六 = 6666
    炸彈10 = TTTT | bomb king = KKKK | 6 (Bomb) = 6666 | 对子9 = 99 | triplet 5 = 555
    連對987 = 778899 | 连对7到9 = 778899 | pair straight 10 J Q = TTJJQQ | 连对910J = 99TTJJ
    飞机34 = 333444 | airplane 3-5 = 333444555 | 飞机3456 = 333444555666 | 飞机3+4 = 333444
    飞机34带56 = 33344456 | 飞机34带77 = 33344477 | 飞机34带7799 = 3334447799
    飞机带单3479 = 33344479 | 飞机带对34 79 = 3334447799 | 三带一95 = 5999 | 三带一59 = 5559
    三带二95 = 55999 | 三带一对9带5 = 55999 | 三带二9带55 = 55999 | 四带二934 = 349999
    四带两对934 = 33449999 | 四带二9带王炸 = 9999BR | 三张3-4 = 333444 | 三顺34 = 333444
    10 10 - Q Q = TTJJQQ | 8 8 8 - 10 10 10 + 3 4 5 = 345888999TTT | 3 333-555 5 = 33334445555
    Big = R | 3 3 3+Small = 333B | ▶ 🚀 = BR | ▶💣K = KKKK"""),
)
def test_short_forms_are_read(typed, reading):
    assert str(read_cards(typed, DECK)) == reading


@pytest.mark.parametrize(
    "typed",
    [
        *("3g", "gg", "dwdw", "w", "出个", "个9", "癞子", "炸弹", "炸弹67", "炸弹王"),
        *("连对78", "连对779", "连对KA2", "飞机35", "三带一999", "三带二3335"),
    ],
)
def test_near_misses_of_short_forms_are_refused(typed):
    with pytest.raises(UnreadableCards):
        read_cards(typed, DECK)


@pytest.mark.parametrize(
    ("typed", "name"), table("单33 = 单 | 炸弹55 = 炸弹 | 333 (Pair) = Pair | 顺子3456 = 顺子")
)
def test_cards_that_are_not_the_kind_named_are_refused(typed, name):
    with pytest.raises(WrongKind) as refusal:
        read_cards(typed, DECK)
    assert refusal.value.part == name


@pytest.mark.parametrize(
    "typed", ["P", " Pass ", "ｐａｓｓ", "过", "過，", "不要", "不出", "唔出♠", "過牌!", "G", "by"]
)
def test_a_pass_word_alone_is_a_pass(typed):
    assert read_cards(typed, HAND) == Cards.parse("")


@pytest.mark.parametrize(
    ("typed", "part"),
    table("""333z = z | 33 Banana 4 = Banana | 过来玩 = 过来玩 | pass 3 = pass | 3不要 = 不要
    kings = kings | 10s = 10s | 3, kings = kings | 5 kings = kings | 333 with = with | 带5 = 带
    对 = 对 | 三个 = 三个 | 五个3 = 个 | three = three | 一二三 = 一 | pair of, 3 = pair of
    J-2 = J-2 | 2-6 = 2-6 | A-5 = A-5 | 33-555 = 33-555 | 3-5-7 = 3-5-7 | 3-3 = 3-3 | 3- = 3-
    K到大王 = K到大王 | -3 = - | 3³ = ³ | 33💣 = 💣 | 3.4 = . | 3 ＺＺ = ＺＺ | 不 要 = 不"""),
)
def test_the_part_not_understood_is_named(typed, part):
    with pytest.raises(NotUnderstood) as refusal:
        read_cards(typed, DECK)
    assert refusal.value.part == part


@pytest.mark.parametrize("typed", ["joker", "王", "鬼", "B", "r", "X", "一张王"])
def test_an_unnamed_joker_is_the_one_held(typed):
    assert str(read_cards(typed, Cards.parse("3B"))) == "B"
    assert str(read_cards(typed, Cards.parse("3R"))) == "R"
    with pytest.raises(WhichJoker):
        read_cards(typed, Cards.parse("3BR"))


@pytest.mark.parametrize(
    ("typed", "hand", "missing"),
    [
        ("3333 22", "333", "322"),
        ("BR", "3R", "B"),
        ("rocket", "3B", "R"),
        ("big joker", "3B", "R"),
        ("small joker joker", "3B", "R"),
        ("joker", "3", "B"),
        ("王王王", "BR", "B"),
        ("3" * 100, "4", "3333"),
    ],
)
def test_cards_not_held_are_named(typed, hand, missing):
    with pytest.raises(CardsNotHeld) as refusal:
        read_cards(typed, Cards.parse(hand))
    assert str(refusal.value.missing) == missing


def test_empty_and_long_text():
    with pytest.raises(EmptyText):
        read_cards(" ，♠ ", HAND)
    assert str(read_cards("3".ljust(100), HAND)) == "3"
    with pytest.raises(TextTooLong):
        read_cards("3".ljust(101), HAND)


def random_cards(rng, size):
    return Cards.parse("".join(rng.sample(str(DECK), size)))


@pytest.mark.parametrize(
    "jokers", [("Small Joker", "Big Joker"), ("小王", "大王"), ("細鬼", "大鬼")]
)
def test_typed_forms_and_labels_read_back(jokers):
    rng = random.Random(1)
    names = {"T": "10", "B": jokers[0], "R": jokers[1]}
    for size in [*range(55), *[1, 2, 3, 5] * 40]:
        cards = random_cards(rng, size)
        label = " ".join(names.get(card, card) for card in str(cards))
        for hand in (cards, DECK):
            assert read_cards(typed_form(cards), hand) == cards
            assert not 0 < size <= 20 or read_cards(label, hand) == cards


def test_random_mixtures_of_forms():
    rng = random.Random(2)
    chinese = dict(zip("23456789TJQKA", "二三四五六七八九十勾圈K尖", strict=True))
    english = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
    for _ in range(2000):
        parts, expected = [], ""
        for card in rng.sample(sorted(chinese), 3):
            size, name = rng.randint(1, 4), english.get(card, card)
            written = rng.choice([card, chinese[card], name, "♦️" + card])
            forms = [
                written * size,
                "一两三四"[size - 1] + rng.choice("个個张張条條隻") + written,
                f"{rng.choice([size, ['one', 'two', 'three', 'four'][size - 1]])} {name}s",
            ]
            parts.append(rng.choice(forms + [f"对{written}", f"pair of {name}s"] * (size == 2)))
            expected += card * size
        typed = rng.choice(["", ",", "，", "、", "+", "带", " with ", " and "]).join(parts)
        assert read_cards(typed, DECK) == Cards.parse(expected), typed


def test_arbitrary_unicode_is_read_whole_or_refused_by_name():
    rng = random.Random(3)
    pieces = [*"0123456789tjqkabrxs -~,对一两三个带王大到♠\ufe0f", "pair of", "kings", "jokers"]
    plays = legal_plays(HAND)[::10]
    read = 0
    for attempt in range(6000):
        noise = rng.random() < 0.5
        typed = "".join(
            chr(rng.randrange(rng.choice([0x80, 0x3100, 0x110000])))
            if noise and rng.random() < 0.4
            else rng.choice(pieces)
            for _ in range(rng.randrange(9))
        )
        if attempt % 10 == 0:
            assert set(matching_plays(typed, HAND, plays)) <= set(plays)
        try:
            cards = read_cards(typed, HAND)
        except NotUnderstood as refusal:
            assert refusal.part and refusal.part in typed
        except UnreadableCards:
            pass
        else:
            read += 1
            assert HAND.holds(cards)
            place = rng.randint(0, len(typed))
            with pytest.raises(NotUnderstood):
                read_cards(typed[:place] + "§" + typed[place:], HAND)
    assert read > 300


def offered(typed, hand="3334567TTKKBR"):
    cards = Cards.parse(hand)
    return [str(play.cards) for play in matching_plays(typed, cards, legal_plays(cards))]


def test_autocomplete_keeps_order_after_the_exact_match():
    plays = list(reversed(legal_plays(HAND)))
    threes = [play for play in plays if play.cards.counts[0] >= 2]
    pair = next(play for play in threes if str(play.cards) == "33")
    assert matching_plays("", HAND, plays) == plays
    assert matching_plays("对三", HAND, plays) == [pair, *(p for p in threes if p != pair)]


@pytest.mark.parametrize(
    ("typed", "play"),
    table("""three 3s with pair of kings = 333KK | 三个3带一对10 = 333TT | 3 to 7 = 34567
    333 and small joker = 333B | rocket = BR | 10 10 = TT | 333带大王 = 333R | 3-7 = 34567"""),
)
def test_autocomplete_offers_the_play_at_every_keystroke(typed, play):
    assert offered(typed)[0] == play
    starts = {typed[:n] for n in range(len(typed))} - {"t", "3 t"}  # a lone T is a ten
    assert [start for start in starts if play not in offered(start)] == []


def test_autocomplete_narrows():
    assert offered("3 7") == ["3337", "34567"]
    assert set(offered("joker")[:2]) == {"B", "R"}
    assert offered("顺子") == offered("出顺子3") == offered("3 4 5 6 7 (Straight)") == ["34567"]
    assert offered("33-5", "334455") == ["334455"]
    assert offered("zz") == offered("9") == offered("pass") == offered("3" * 101) == []


@pytest.mark.parametrize("typed", ["三张3三张4", "三條3三條4", "三张3，三张4", "三张3 444"])
def test_a_count_of_three_is_not_taken_for_the_name_of_a_triplet(typed):
    assert read_cards(typed, Cards.parse("333444K")) == Cards.parse("333444")
    with pytest.raises(CardsNotHeld):
        read_cards(typed, Cards.parse("3444K"))
    assert read_cards("三张444带3", Cards.parse("333444K")) == Cards.parse("3444")


def test_a_star_is_ignored_where_no_card_is_wild():
    assert read_cards("9★ 9", Cards.parse("399")) == Cards.parse("99")
