"""No translation is missing, stale or ill-formed. `make translations` updates the files."""

import re

import pytest

from scripts.translations import TRANSLATED, extracted, stored

VALUE = re.compile(r"%\(\w+\)[sr]|%%")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def keys(catalog):
    return {(message.context, *forms(message.id)) for message in catalog if message.id}


@pytest.fixture(scope="module")
def template():
    return extracted()


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_language_has_the_sources_sentences_and_no_others(code, template):
    catalog = stored(code)
    assert keys(catalog) == keys(template)
    assert [m.id for m in catalog if m.id and (m.fuzzy or not all(forms(m.string)))] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_keeps_its_values_and_adds_no_markup(code):
    catalog = stored(code)
    for message in filter(lambda message: message.id, catalog):
        sources, translations = forms(message.id), forms(message.string)
        assert len(translations) == (catalog.num_plurals if message.pluralizable else 1), sources
        values = [set(VALUE.findall(source)) for source in sources]
        for text in translations:
            assert set.intersection(*values) <= set(VALUE.findall(text)) <= set.union(*values), text
            assert "%" not in VALUE.sub("", text), text
            # Templates trust a translation, also within an attribute.
            assert set(text) & set('<>&"') <= set("".join(sources)), text
