"""The real site's settings, with only the extensions that a page of boxes needs."""

import runpy
from pathlib import Path

DOCS = Path(__file__).parents[4] / "docs"
real = runpy.run_path(str(DOCS / "conf.py"))

extensions = ["myst_nb", "sphinx_exercise", "answer_boxes", "katex_maths"]
html_static_path = [str(DOCS / "_static")]
html_css_files = ["notes.css"]
html_math_renderer = real["html_math_renderer"]
html_theme = real["html_theme"]
html_theme_options = real["html_theme_options"]
myst_enable_extensions = real["myst_enable_extensions"]
numfig = True
