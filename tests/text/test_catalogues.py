import re
from dataclasses import fields
from string import Formatter

import pytest

from apriori_trace.data.choices import Choices
from apriori_trace.pages.own_data.page import SHOWN_BY_MARKS
from apriori_trace.text import LANGUAGES, Message, Name, Voice, catalogue, say
from tests.text.test_keys import KEYS, TOPICS


def placeholders(template):
    return {field for _, field, _, _ in Formatter().parse(template) if field}


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_language_has_the_same_keys_as_english(topic, lang):
    assert catalogue(topic, lang).keys() == catalogue(topic, "en").keys()


@pytest.mark.parametrize("is_textbook", [False, True])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_translation_shows_the_same_values_as_english(lang, is_textbook):
    for key in KEYS:
        english, other = (Voice(code, is_textbook).template(key) for code in ("en", lang))
        # A value that only chooses between singular and plural has no use in Chinese.
        shown = placeholders(re.sub(r"\{\w+:[^}]*\}", "", english))
        assert shown <= placeholders(other) <= placeholders(english), key
        assert other.count("`") % 2 == 0, key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_textbooks_words_replace_sentences_that_exist(lang):
    assert catalogue("textbook", lang).keys() <= catalogue("textbook", "en").keys() <= KEYS


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_browsers_words_replace_sentences_that_exist_and_show_no_other_values(lang):
    assert catalogue("browser", lang).keys() == catalogue("browser", "en").keys() <= KEYS
    for key, template in catalogue("browser", lang).items():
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
    assert [say(Message("code.sets", n=n)) for n in (0, 1)] == ["0 itemsets", "1 itemset"]
