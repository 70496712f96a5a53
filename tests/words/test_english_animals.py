"""The animals of the shipped English lexicon, and how their plurals are made."""

import pytest

from juste_mot_qt.rules.categories import WordKind
from juste_mot_qt.words.folding import letters_of
from juste_mot_qt.words.word_info import ATTESTED, FAMILIAR
from tests.languages import ENGLISH
from tools.definitions.choices import read_choices
from tools.wordlists.animal_list import read_animals
from tools.wordlists.en import animals

ACCEPTED = {
    "kinds": "bird rodent mammal crustacean insect marsupial",
    "females": "ewe sow vixen doe mare peahen tigress heifer hind",
    "males": "ram boar stag drake gander stallion tomcat",
    "young": "foal cygnet leveret joey kid elver tadpole gosling",
    "dogs": "labrador alsatian dalmatian corgi dachshund cockapoo newfoundland",
    "other breeds": "siamese persian shetland palomino friesian merino bantam leghorn",
    "clippings and pet names": "hippo rhino croc gator chimp budgie bunny moggy pooch",
    "extinct": "mammoth dodo triceratops diplodocus pterodactyl ammonite",
    "fish and shellfish": "haddock plaice tench guppy whelk scallop prawn krill",
    "small creatures": "earwig aphid woodlouse centipede tarantula leech",
    "british and american": "ladybird ladybug mollusc mollusk crayfish crawdad cockerel rooster",
    "regular plurals": "foxes ponies monkeys ostriches monarchs walruses rhinos",
    "irregular plurals": "mice geese oxen lice wolves calves larvae octopi dormice mosquitoes",
    "unchanged plurals": "sheep deer moose bison cattle salmon salmons",
    "second senses": "sole crane seal swift kite fly monitor rail pen",
}
REFUSED = {
    "meats": "beef pork veal mutton venison bacon kipper calamari",
    "groups": "herd flock swarm shoal litter poultry livestock vermin plankton",
    "body parts": "paw beak hoof fin antler tusk fleece",
    "legends": "dragon unicorn phoenix griffin mermaid yeti centaur kraken werewolf",
    "people": "man human baby shepherd worker soldier orphan",
    "under animal in wordnet": "world game grade poster head toy giant stock male young",
    "colours": "blue copper grey bay chestnut",
    "microbes": "amoeba bacteria virus germ",
    "false plurals": "sheeps mouses gooses oxes louses wolfs monarches ponys",
    "verb forms": "ducked fishing badgered hounding flew",
}


def found(word, kind=WordKind.ANIMAL):
    return ENGLISH.lexicon.homographs(letters_of(word), kind)


def familiarity(word):
    return max(info.familiarity for info in found(word))


@pytest.mark.parametrize("kind", ACCEPTED)
def test_animals_are_accepted(kind):
    assert [word for word in ACCEPTED[kind].split() if not found(word)] == []


@pytest.mark.parametrize("kind", REFUSED)
def test_near_misses_are_refused(kind):
    assert [word for word in REFUSED[kind].split() if found(word)] == []


def test_the_animals_that_make_dice_fair_are_familiar_and_may_be_offered():
    everyday = [info for word in ENGLISH.reference_words[WordKind.ANIMAL] for info in found(word)]
    assert len(everyday) == len(ENGLISH.reference_words[WordKind.ANIMAL]) > 200
    assert [a.spelling for a in everyday if a.familiarity < FAMILIAR or a.offensive] == []


def test_familiarity_is_that_of_the_animal_sense_and_of_the_usual_plural():
    assert familiarity("giraffe") > familiarity("giraffes") >= 4 > familiarity("sole")
    unfamiliar = "pen queen monitor knot hobby does salmons goldfishes"
    assert [word for word in unfamiliar.split() if familiarity(word) >= FAMILIAR] == []


def test_an_obscure_form_that_nobody_writes_is_accepted_but_not_offered():
    assert familiarity("tinamou") >= ATTESTED > familiarity("hogchokers")


def test_the_lexicon_ships_the_whole_list():
    shipped = {info.spelling for info in ENGLISH.lexicon.listings(WordKind.ANIMAL)}
    assert shipped == {info.spelling for info in animals.word_infos()}


def test_an_animal_is_a_word_unless_it_is_above_all_a_name():
    common = [a.spelling for a in animals.word_infos() if a.spelling.islower()]
    assert [word for word in common if not found(word, WordKind.WORD)] == []
    assert [info.spelling for info in found("newfoundland")] == ["Newfoundland"]
    assert not found("newfoundland", WordKind.WORD)


def test_every_animal_has_one_sense_and_a_known_one_has_a_sentence_of_its_own():
    senses = read_choices(animals.ANIMALS.with_name("animal-senses.txt"))
    listed = read_animals(animals.ANIMALS)
    assert {lemma: len(choices) for lemma, choices in senses.items()} == {
        animal.lemma: 1 for animal in listed
    }
    known = [animal.lemma for animal in listed if animal.tier != "obscure"]
    assert [lemma for lemma in known if isinstance(senses[lemma][0], int)] == []


def test_every_animal_that_may_be_offered_is_explained_as_an_animal():
    explained = {
        info.spelling: ENGLISH.definitions.define(info, WordKind.ANIMAL)
        for info in ENGLISH.lexicon.listings(WordKind.ANIMAL)
        if not info.offensive
    }
    assert [spelling for spelling, text in explained.items() if not text] == []
    assert "sheep" in explained["rams"] and "bird" in explained["crane"]


@pytest.mark.parametrize(
    ("line", "rated"),
    [
        ("fox\tchild", {"fox": 4.4, "foxes": 4.3}),
        ("pony\tchild", {"pony": 4.4, "ponies": 4.3}),
        ("jay\tadult", {"jay": 3.2, "jays": 3.1}),
        ("catfish\tadult", {"catfish": 3.2, "catfishes": 2.3}),
        ("sheep\tchild\tsheep", {"sheep": 4.4}),
        ("larva\tadult\tlarva larvae (larvas)", {"larva": 3.2, "larvae": 3.1, "larvas": 2.3}),
        ("charr\tobscure\tcharr (charrs)", {"charr": 1.5, "charrs": 1.4}),
        ("Persian\tadult", {"Persian": 3.2, "Persians": 3.1}),
        ("hippopotamus\tchild", {"hippopotamus": 4.4}),
    ],
)
def test_a_line_gives_the_forms_that_twelve_tiles_can_spell(tmp_path, line, rated):
    path = tmp_path / "animals.txt"
    path.write_text(line, encoding="utf-8")
    assert {info.spelling: info.familiarity for info in animals.word_infos(path)} == rated
