from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.sections import WordListError
from juste_mot_qt.words.word_index import PAGE_SIZE
from juste_mot_qt.words.word_info import WordInfo
from juste_mot_qt.words.wordlist import WordList, pack_word_list

SPELLINGS = st.text("abeéœÉL ", min_size=1, max_size=14).filter(str.strip)


def word_info(spelling, lemma=None, familiarity=3.0, offensive=False):
    return WordInfo(letters_of(spelling), spelling, lemma or spelling, familiarity, offensive)


def written(folder, infos):
    for suffix, content in pack_word_list(infos).items():
        (folder / f"list{suffix}").write_bytes(content)
    return folder / "list"


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(
        st.builds(
            word_info,
            SPELLINGS,
            SPELLINGS,
            st.integers(0, 160).map(lambda n: n / 20),
            st.booleans(),
        ),
        unique_by=lambda each: each[1:3],
    )
)
def test_words_come_back_whatever_their_order(tmp_path_factory, infos):
    words = WordList(written(tmp_path_factory.mktemp("list"), infos))
    assert sorted(words) == sorted(infos)
    assert len(words) == len({each.letters for each in infos})
    assert all(each in words.homographs(each.letters) for each in infos)
    assert pack_word_list(infos) == pack_word_list(reversed(infos))


def test_homographs_are_inoffensive_first_then_familiar_first(tmp_path):
    ranked = [
        word_info("côté", None, 5),
        word_info("cote", None, 4),
        word_info("côte", None, 6, True),
    ]
    words = WordList(written(tmp_path, reversed(ranked)))
    assert words.homographs("COTE") == ranked
    assert words.spellable("ETOC") == [("COTE", 5, False)]


@pytest.mark.parametrize(("given", "kept"), [(3.49, 3.45), (3.5, 3.5), (9, 8), (-1, 0)])
def test_familiarity_never_rises_over_a_threshold(tmp_path, given, kept):
    (only,) = WordList(written(tmp_path, [word_info("mot", None, given)]))
    assert only.familiarity == kept


def test_words_are_found_across_the_edges_of_pages(tmp_path):
    every = ["".join(letters) for size in (2, 6) for letters in product("BCDE", repeat=size)]
    kept = [letters for at, letters in enumerate(every) if at % 3]
    assert len(kept) > 2 * PAGE_SIZE
    words = WordList(written(tmp_path, map(word_info, kept)))
    strangers = ["", "A", "AA", "ZZ", "BBB", "ZZZZZZ", "B" * 30, "É4"]
    assert [letters for letters in every + strangers if letters in words] == kept
    tiles = "BBBCCDEEEEEZ"
    spellable = [letters for letters in kept if Counter(letters) <= Counter(tiles)]
    assert [letters for letters, _, _ in words.spellable(tiles)] == spellable


@pytest.mark.parametrize("spelling", ["là-haut", "a|b", "r4t"])
def test_what_no_tile_spells_cannot_be_listed(spelling):
    with pytest.raises(ValueError, match="cannot hold"):
        pack_word_list([word_info(spelling)])


@pytest.mark.parametrize("suffix", [".lex", ".zipf"])
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda content: b"", "cut short"),
        (lambda content: content[: len(content) // 2], "damaged"),
        (lambda content: b"Not a word list at all", "format"),
    ],
)
def test_a_damaged_file_is_named(tmp_path, suffix, damage, cause):
    stem = written(tmp_path, [word_info("mot")])
    path = stem.with_suffix(suffix)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(WordListError, match=f"list{suffix}.*{cause}"):
        WordList(stem).spellable("MOT")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(WordListError, match=r"list\.lex"):
        WordList(tmp_path / "list")
