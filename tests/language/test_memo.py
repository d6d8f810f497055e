from cookpub.language.memo import Memo


def test_a_key_is_worked_out_once_and_the_memo_stays_bounded():
    asked = []
    memo = Memo(lambda word: asked.append(word) or word.upper(), most=2)
    assert [memo[word] for word in "abab"] == list("ABAB")
    assert asked == ["a", "b"]
    assert [memo[word] for word in "cdea"] == list("CDEA")
    assert len(memo) <= 2
