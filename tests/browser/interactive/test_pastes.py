"""A paste reads as the clean rows do, or is refused with its line and the cause."""

import pytest

CLEAN = [
    {"x": [1.5, -2], "label": 1},
    {"x": [0.25, 3000], "label": 0},
    {"x": [-4, 0], "label": 1},
]


REAL = [
    "1.5,-2,1\n0.25,3000,0\n-4,0,1",
    "1.5\t-2\t1\r\n0.25\t3000\t0\r\n-4\t0\t1\r\n",
    "1.5, -2, 1\r.25, 3E+03, -1\r-4., -0, +1",
    "1,5;-2;1\n0,25;3000;0\n-4;0;1,0",
    "1,5\t−2\t1\t\n0,250\t3000\t0\t\n\t\t\t\n−4\t0\t1\t",
    "1,5 -2 1\n0,25 3000 0\n-4 0 1",
    "  1.5    -2  yes\n 0.25  3000   no\n   -4     0  yes",
    "\ufeffx1,x2,y\n\n1.5,-2,1\n\n0.25,3000,0\n-4,0,1\n\n",
    '\ufeff"width, cm","height","kind"\n"1,5","-2","b"\n"0,25","3000","a"\n"-4","0","b"',
    "petal length,width,species\n1.5,-2,I. virginica\n0.25,3000,I. setosa\n-4,0,I. virginica",
    "1.5,-2,class 2\n0.25,3000,class 1\n-4,0,class 2",
    "x\ty\tlabel\n1.5\u00a0\t-2\tTRUE\n0.25\t3000\tFALSE\n-4\t0\tTRUE",
    "1.5,-2,10\n0.25,3000,9\n-4,0,10",
    "hours sleep pass\n1.5 -2 pass\n0.25 3000 fail\n-4 0 pass",
    "Exam results 2026\nhours sleep pass\n1.5 -2 pass\n0.25 3000 fail\n-4 0 pass",
    "My data\t\t\n\nx\ty\tkind\n1.5\t-2\t1\n0.25\t3000\t0\n-4\t0\t1",
    "My data\n1.5,-2,1\n0.25,3000,0\n-4,0,1",
    ",x,y,label\n0,1.5,-2,1\n1,0.25,3000,0\n2,-4,0,1",
    "      x     y  label\n0  1.50    -2      1\n1  0.25  3000      0\n2 -4.00     0      1",
    "1,1.5,-2,1\n2,0.25,3000,0\n3,-4,0,1",
    "name,a,b,result\nAda,1.5,-2,yes\nBo,0.25,3000,no\nCy,-4,0,yes",
    "label,a,b\n1,1.5,-2\n0,0.25,3000\n1,-4,0",
    "yes,1.5,-2\nno,0.25,3000\nyes,-4,0",
    "1.5,-2,th\u00e9\n0.25,3000,caf\u00e9\n-4,0,the\u0301",
    "1.5,-2,+\n0.25,3000,−\n-4,0,+",
]


@pytest.mark.parametrize("text", REAL)
def test_real_pastes_read_as_clean_rows(call, text):
    (result,) = call("paste.read", [[text]])
    assert result["examples"] == CLEAN


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("size;kind\n1;dog\n2;cat", "one input. Line 1 names the columns. “cat” is label 0."),
        ("1,2,-1", "Read 1 example with two inputs. “-1” is label 0."),
        ("1,TRUE\n2,TRUE", "“TRUE” is label 1."),
        ("0,5,0\n1,6,1\n2,4,1", "If it only numbers the rows"),
        (",x,y\n0,5,0\n1,6,1", "one input. Line 1 names the columns. Skipped the first column"),
    ],
)
def test_the_summary_says_how_it_was_read(call, text, summary):
    assert summary in call("paste.read", [[text]])[0]["summary"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n\n", "no rows"),
        ("x,y,label", "Line 1 has no numbers"),
        ("1,2,0\n\n3,1\n5,6,1", "Line 3 has 2 columns, but line 1 has 3"),
        ("1,2,\n3,4,1\n5,6,0", "Line 1 has 2 columns"),
        ("1,2,0\n3;4;1\n5,6,1", "Line 2 has 1 column"),
        ("x,label\n1,5,0\n2,5,1", "Line 1 has 2 columns, but line 2 has 3"),
        ("1,2,3,0\n4,5,6,1", "Line 1 has 4 columns"),
        ("1,,0\n3,4,1", "Line 1, column 2: a number is missing"),
        ("1o,2,0\n3,4,1", "Line 1, column 1: “1o” is not a number"),
        ("NaN,NaN,no\n3,4,yes\n1,2,no", "Line 1, column 1: “NaN” is not a number"),
        ("1,2,0\n0x10,4,1", "Line 2, column 1"),
        ("1\t0\n50%\t1", "Line 2, column 1"),
        ("1,2,0\n1e-400,4,1", "Line 2, column 1: “1e-400” is too small"),
        ("1,2,0\n1e101,4,1", "too large"),
        ("1,234\t0\n12\t1", "Line 1: “1,234” could mean thousands or a decimal"),
        ("1.5\t0\n1,25\t1", "Line 2: “1,25” has a comma, but “1.5” on line 1 has a point"),
        ("1.234,5;0\n2;1", "Line 1, column 1"),
        ('1,2,0\n"3,4,1\n5,6,1', "Line 2 has a quotation mark"),
        ("1 000,2,0\n2 000,3,1", "Line 1: “000,2,0” looks like several columns"),
        ("1,a\n2,b\n3,c", "“c” (line 3)"),
        ("1,1\n2,l", "mix a number and a word: “1” (line 1) and “l” (line 2)"),
        ("1,yes\n2,#N/A", "Line 2: the label is missing"),
        ("1,cat\n2,cat", "The only label is “cat” (line 1)"),
        ("1,5,3\n0,6,4\n1,7,9", "If the labels are in the first column"),
        ("Results for 2026\n1 2 0\n3 4 1", "If the line is a title"),
        ("Results of spring 2026\n1 2 0\n3 4 1", "If it is a title"),
        pytest.param("1,2,0\n" * 501, "501 examples", id="many rows"),
        pytest.param("1" * 100_001, "too long", id="many characters"),
    ],
)
def test_doubtful_pastes_are_refused(call, text, message):
    assert message in call("paste.read", [[text]])[0]


def test_any_paste_gives_examples_or_a_refusal(call, mutations):
    pieces = [*',;\t\n\r ".-+e019#', "label", "NaN", "\u200b", "\ufeff", "😀", "constructor", "\0"]
    floods = [piece * (99_000 // len(piece)) for piece in [*pieces, "1,", "a\n", '"a"', "1 "]]
    answers = call("paste.read", [[text] for text in [*mutations(REAL, pieces), *floods]])
    read = [answer["examples"] for answer in answers if not isinstance(answer, str)]
    assert len(read) > 200
    for examples in read:
        assert {len(example["x"]) for example in examples} in ({1}, {2})
        assert {example["label"] for example in examples} <= {0, 1}
        assert all(abs(value) <= 1e100 for example in examples for value in example["x"])
