"""The real site's settings, for one page with every kind of text that is hard to translate."""

import os
import runpy

real = runpy.run_path(os.path.join(os.environ["REAL_DOCS"], "conf.py"))  # noqa: PTH118

extensions = ["myst_nb", "sphinx_exercise", "answer_boxes", "chinese", "folded_solutions"]
extensions += ["gallery_figures", "interactive_figures", "katex_maths"]
html_math_renderer = real["html_math_renderer"]
html_theme = real["html_theme"]
myst_enable_extensions = real["myst_enable_extensions"]
numfig_format = real["numfig_format"]
