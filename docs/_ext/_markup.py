"""Rewrite what a library wrote, where it offers no hook. pyproject.toml caps its version."""

from __future__ import annotations

import re

from sphinx.errors import ExtensionError


def rewrite(pattern: str, replacement: str, markup: str) -> str:
    """Like ``re.sub``, but the build fails if the library no longer writes that markup."""
    rewritten, found = re.subn(pattern, replacement, markup)
    if not found:
        raise ExtensionError(f"Nothing matches {pattern!r}: a library has changed its markup.")
    return rewritten
