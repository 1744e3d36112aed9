"""Sphinx settings. Build with ``nox -s docs``."""

import gc
import os
import sys
from pathlib import Path

from jupyter_client.manager import KernelManager

import perceptron_notes

DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS / "_ext"))
# The chapters' kernels inherit these.
os.environ["PYTHONPATH"] = str(DOCS / "_cells")
os.environ["PERCEPTRON_NOTES_PROGRESS"] = "0"
os.environ.pop("MPLBACKEND", None)  # with any backend but its own, a kernel shows no plot
# MyST-NB has no setting for this, and without it every kernel prints a warning.
KernelManager.transport_encryption.default_value = "auto"
# Sphinx makes millions of objects that live to the end. Looking through them less often saves time.
gc.set_threshold(100_000)

project = "Perceptron notes"
author = "The perceptron-notes contributors"
copyright = f"2027, {author}. MIT licence"
release = perceptron_notes.__version__
language = "en"

extensions = [
    "myst_nb",
    "sphinx.ext.autodoc",
    "sphinx.ext.napoleon",
    "sphinx_copybutton",
    "sphinx_exercise",
    "sphinx_gallery.gen_gallery",
    "sphinxcontrib.bibtex",
    *sorted(path.stem for path in DOCS.glob("_ext/[a-z]*")),
]
# The gallery's notebooks are downloads; MyST-NB would build them in place of the pages.
exclude_patterns = ["_build", "_cells", "_course", "_ext", "_publish", "gallery/**.ipynb"]
numfig = True
numfig_format = {"figure": "Figure %s."}

myst_enable_extensions = ["attrs_block", "attrs_inline", "colon_fence", "deflist", "dollarmath"]
myst_ref_domains = ["std"]
myst_heading_anchors = 3
nb_execution_mode = "cache"
nb_execution_in_temp = True
nb_execution_raise_on_error = True
nb_execution_show_tb = True
nb_execution_timeout = 300
nb_merge_streams = True
nb_output_stderr = "warn"
nb_code_prompt_show = "Show the code that checks this"
nb_code_prompt_hide = "Hide the code"

TOPICS = ["rule", "weight_space", "convergence", "limits", "features", "real_data", "further"]
sphinx_gallery_conf = {
    "examples_dirs": "../examples",
    "gallery_dirs": "gallery",
    "subsection_order": [f"../examples/{topic}" for topic in TOPICS],
    "within_subsection_order": "gallery_pages.first_appearance",
    "image_scrapers": ("gallery_figures.scrape",),
    "abort_on_example_error": True,
    "capture_repr": (),
    "download_all_examples": False,
    "min_reported_time": float("inf"),
    "remove_config_comments": True,
    "show_signature": False,
    "write_computation_times": False,
}
# It objects to a space anywhere in the checkout's path, which never reaches a link.
suppress_warnings = ["sphinx_gallery.space_in_filename"]

autodoc_member_order = "bysource"
autodoc_typehints = "none"
autodoc_class_signature = "separated"
autodoc_default_options = {"exclude-members": "__init__, __new__"}
add_module_names = False
toc_object_entries_show_parents = "hide"
napoleon_use_param = False
napoleon_use_rtype = False
# Python's own inventory would need a network.
nitpick_ignore = [("py:exc", "ValueError"), ("py:exc", "ArithmeticError")]

bibtex_bibfiles = ["references.bib"]
bibtex_default_style = "plain"
bibtex_reference_style = "author_year"
copybutton_exclude = ".linenos, .gp, .go"
copybutton_selector = ":not(.output, .sphx-glr-script-out) > div.highlight > pre"

html_theme = "furo"
# Dark counterparts of the variables at the top of notes.css. Furo leaves them out of print.
html_theme_options = {
    "dark_css_variables": {
        "positive": "#6db3f2",
        "negative": "#f59a5c",
        "weights": "#e4e4e4",
        "feasible": "#5cc491",
        "reference": "#d4ac40",
        "clash": "#ee8cea",
        "muted": "#a0a0a0",
        "figure-filter": "invert(92.5%) hue-rotate(180deg) saturate(1.2)",
    }
}
html_title = project
html_favicon = "_static/favicon.svg"
html_static_path = ["_static"]
html_math_renderer = "katex"
html_css_files = ["notes.css", "gallery.css", "search.css"]
html_js_files = [("scrollable.js", {"defer": "defer"})]
templates_path = ["_templates"]
html_search_language = "en"  # in any edition: search.js takes the stemmer, and splits Chinese
html_copy_source = False
html_use_index = False
html_domain_indices = False
pygments_dark_style = "a11y-high-contrast-dark"
