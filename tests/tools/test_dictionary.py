import pytest

from juste_mot_qt.rules.judge import Exclusion
from tools.wordlists.fr import hunspell
from tools.wordlists.fr.dictionary import compile_dictionary
from tools.wordlists.plain_lists import ListError

AFF = """
FLAG long
NEEDAFFIX ()
SFX S. Y 2
SFX S. 0 0/L' [^sxz] is:sg
SFX S. 0 s [^sxz] is:pl
SFX X. Y 3
SFX X. 0 0 [ul] is:sg
SFX X. 0 x au is:pl
SFX X. l ux al is:pl
SFX a0 Y 4
SFX a0 er er er po:infi
SFX a0 er ons [^g]er po:1pl
SFX a0 ger geons ger po:1pl
SFX a0 er è er po:1isg
PFX L' Y 1
PFX L' 0 l' .
PFX Um Y 2
PFX Um 0 0/S. .
PFX Um 0 kilo/S.() .
PFX U. N 1
PFX U. 0 k .
"""
DIC = """17
cheval/X.() po:nom
vaux po:nom st:val
manger/a0() po:v1
mètre/Um() po:nom
m/U.|| po:nom
bar/|| po:nom
bar/S.() po:nom
an/S.()L' po:nom
a po:nom
Léa po:prn
FTP po:nom
Mme po:titr
arc-en-ciel po:nom
hoc po:loc.adv
afin po:mg po:loc.cj
qu po:cjsub po:err
janv/S.() po:nom
"""


def compiled(folder, additions="", removals=""):
    (folder / "additions.txt").write_text(additions, encoding="utf-8")
    (folder / "removals.txt").write_text(removals, encoding="utf-8")
    forms, exclusions = compile_dictionary(AFF, DIC, folder)
    return {form.spelling: form.lemma for form in forms}, exclusions


def test_a_form_has_the_tags_of_its_entry_and_of_its_affix():
    assert list(hunspell.Affixes(AFF).expand(hunspell.entries(DIC)[0])) == [
        ("cheval", "cheval", {"po:nom", "is:sg"}),
        ("chevaux", "cheval", {"po:nom", "is:pl"}),
    ]


def test_the_source_is_sorted_into_words_and_exclusions(tmp_path):
    forms, exclusions = compile_dictionary(AFF, DIC, tmp_path)
    assert {form.spelling: form.lemma for form in forms} == {
        spelling: lemma
        for lemma, spellings in {
            "cheval": ["cheval", "chevaux"],
            "val": ["vaux"],
            "manger": ["manger", "mangeons"],
            "mètre": ["mètre", "mètres"],
            "kilomètre": ["kilomètre", "kilomètres"],
            "bar": ["bar", "bars"],
            "an": ["an", "ans"],
            "afin": ["afin"],
            "janv": ["janv", "janvs"],
        }.items()
        for spelling in spellings
    }
    assert exclusions == {
        **dict.fromkeys(["KM", "FTP", "MME"], Exclusion.ABBREVIATION),
        **dict.fromkeys(["HOC", "QU"], Exclusion.FRAGMENT),
        "LEA": Exclusion.PROPER_NOUN,
        "ARCENCIEL": Exclusion.COMPOUND,
    }


def test_a_removed_lemma_takes_its_forms_along(tmp_path):
    removals = "# Months\njanv\tabbreviation\nbars\tnot-a-word\nhoc\tabbreviation  # overrides\n"
    words, exclusions = compiled(tmp_path, removals=removals)
    assert words.keys() & {"janv", "janvs", "bar", "bars"} == {"bar"}
    assert {exclusions[letters] for letters in ("JANV", "JANVS", "HOC")} == {Exclusion.ABBREVIATION}
    assert "BARS" not in exclusions


def test_additions_are_inflected_and_lift_exclusions(tmp_path):
    additions = "ado\tnom\tados\nliker\tverb\tlike manger\nhoc\tother\n"
    words, exclusions = compiled(tmp_path, additions)
    assert (words["ados"], words["likons"], words["hoc"]) == ("ado", "liker", "hoc")
    assert "likè" not in words
    assert "HOC" not in exclusions


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("additions", "ado nom", "expected a lemma"),
        ("additions", "e-mail\tnom", "'e-mail' is not a word"),
        ("additions", "liker\tverb\tlike aimer", "no verb 'aimer'"),
        ("additions", "kiffir\tverb\tlike manger", "cannot be conjugated"),
        ("removals", "janv\tugly", "expected a spelling"),
    ],
)
def test_a_wrong_line_is_named(tmp_path, name, line, cause):
    with pytest.raises(ListError, match=f"{name}.txt, line 2: .*{cause}"):
        compiled(tmp_path, **{name: f"\n{line}\n"})
