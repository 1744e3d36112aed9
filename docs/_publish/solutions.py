"""Take the solutions out of a chapter, so that the handout can gather them at its end."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass

from bs4 import Tag


@dataclass
class Solution:
    problem: str  # its anchor
    title: Tag
    body: Tag


def _problem_and_title(article: Tag, folded: Tag, numbers: Iterator[int]) -> tuple[Tag, Tag]:
    if folded.has_attr("data-exercise"):
        (exercise,) = article.select(f"[id$='--{folded['data-exercise']}']")
        return exercise, exercise.select(".admonition-title")[0]
    question = folded.css.closest(".question")
    assert question is not None, "An answer belongs to a question or a practice problem."
    title, number = question.select(".question-title")[0], next(numbers)
    title.insert(0, f"Q{number}. ")  # on a screen it needs no number: its answer is right below
    question["id"] = f"question-{number}"
    return question, title


def take_solutions(article: Tag, numbers: Iterator[int]) -> list[Solution]:
    """Each problem is left with a link to its solution. Questions take the next numbers."""
    solutions = []
    for folded in article.select("details.solution, details.because"):
        problem, title = _problem_and_title(article, folded, numbers)
        folded.select("summary")[0].decompose()
        body = folded.extract()
        body.name, body.attrs = "div", {}
        solutions.append(Solution(str(problem["id"]), copy(title), body))
        address = f"#{problem['id']}--solved"
        title.append(Tag(name="a", attrs={"class": "to-solution", "href": address}))
    return solutions
