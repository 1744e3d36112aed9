"""Every sentence of the course passes through ``_``, whole, so that it can be translated."""

from sphinx.locale import get_translation

CATALOGUE = "course"


def _(sentence: str) -> str:
    return str(get_translation(CATALOGUE)(sentence))
