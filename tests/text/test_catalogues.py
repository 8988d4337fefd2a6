import re
from dataclasses import fields
from string import Formatter

import pytest

from apriori_trace.data.choices import Choices
from apriori_trace.pages.own_data.page import SHOWN_BY_MARKS
from apriori_trace.text import LANGUAGES, Message, Name, Voice, catalogue, say
from tests.text.test_keys import KEYS, REWORDED, TOPICS


def placeholders(template):
    return {field for _, field, _, _ in Formatter().parse(template) if field}


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_language_has_the_same_keys_as_english(topic, lang):
    """Where Weka's sentence reads the same as the textbook's, a language needs no second one."""
    english, other = catalogue(topic, "en").keys(), catalogue(topic, lang).keys()
    assert other <= english
    assert [name for name in english - other if not name.startswith("in_textbook.")] == []


@pytest.mark.parametrize("words", ["weka", "textbook"])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_translation_shows_the_same_values_as_english(lang, words):
    for key in KEYS:
        english, other = (Voice(code, words).template(key) for code in ("en", lang))
        # A value that only chooses between singular and plural has no use in Chinese.
        shown = placeholders(re.sub(r"\{[^{}:]+:[^}]*\}", "", english))
        assert shown <= placeholders(other) <= placeholders(english), key
        assert other.count("`") % 2 == 0, key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_rewording_replaces_a_sentence_that_exists_and_a_browsers_shows_no_other_values(lang):
    for topic in TOPICS:
        for name, template in catalogue(topic, lang).items():
            key = f"{topic}.{name.partition('.')[2]}"
            assert not name.startswith(REWORDED) or key in KEYS
            if name.startswith("in_browser."):
                assert placeholders(template) <= placeholders(Voice().template(key)), key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_in_a_browser_no_sentence_about_data_names_a_keyword_or_a_flag(lang):
    names = "|".join(field.name for field in fields(Choices))
    of_code = re.compile(rf"--[a-z]|`(?:{names}|\w+_\w+(?:\(\))?)[`=]")
    # These are about arguments that only Python can give, or the page has marks in their place.
    never_shown = "data.option.switch", "data.option.no_lines", *SHOWN_BY_MARKS
    keys = {key for key in KEYS if key.startswith(("data.", "own.", "repair.", "budget."))}
    voice = Voice(lang, is_in_browser=True)
    assert [key for key in keys - {*never_shown} if of_code.search(voice.template(key))] == []


def test_a_value_is_never_read_as_a_template():
    message = Message("merge.pair_title", name=Name("`{n}`"))
    assert list(Voice().pieces(message)) == [("plain", "with "), ("name", "`{n}`")]


def test_a_word_agrees_with_its_number():
    assert [say(Message("inside.sets", n=n)) for n in (0, 1)] == ["0 itemsets", "1 itemset"]
