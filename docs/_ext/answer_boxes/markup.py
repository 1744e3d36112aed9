"""The pieces of HTML that written questions and generated ones share."""

from __future__ import annotations

from html import escape

from _words import as_script
from expected import Expected


def data(expected: Expected) -> str:
    return f'<script type="application/json">{as_script(expected)}</script>'


def title(text: str) -> str:
    return f'<p class="question-title">{escape(text)}</p>'


def folded(invitation: str, heading: str) -> str:
    """The start of a ``<details>``, whose summary is the invitation until it is opened."""
    return (
        f'<details class="because"><summary><span class="when-folded">{escape(invitation)}</span>'
        f'<span class="when-open">{escape(heading)}</span></summary>'
    )
