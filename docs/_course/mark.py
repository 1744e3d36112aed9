"""Run pn.check on every Python file in a folder, and write the results as a CSV file.

This runs the students' code with your permissions. It is not a sandbox: the limits stop
accidents, but a file can still read or change your files, or forge its own result.
"""

import argparse
import csv
import json
import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np

import perceptron_notes as pn

SCRIPT = Path(__file__).resolve()
AS_CHILD = "--child"
MAX_CELL = 1000
CHILD_ENVIRONMENT = {
    "MPLBACKEND": "Agg",  # so that plt.show() does not wait for a window to close
    "OMP_NUM_THREADS": "1",  # each thread reserves memory, which counts towards the limit
    "OPENBLAS_NUM_THREADS": "1",
}


class Mark(NamedTuple):
    result: str
    conventions: str = ""
    cause: str = ""


def check_file(path: Path, function: str, labels: tuple[int, int]) -> Mark:
    """Run the student's file in this process, and check its function."""
    random.seed(0)
    np.random.seed(0)
    sys.argv = [str(path)]
    module = sys.modules["submission"] = ModuleType("submission")
    module.__file__ = str(path)
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        place = f" at line {lines[-1]}" if lines else ""
        return Mark("error", cause=f"The file stopped{place} with {type(error).__name__}: {error}")
    if not callable(learn := getattr(module, function, None)):
        return Mark("error", cause=f"The file has no function called {function}.")
    found = pn.check(learn, labels=labels)
    result = "pass" if found else "fail"
    return Mark(result, "; ".join(found.conventions), found.cause or found.problem)


def child(path: str, answer: str, settings: str) -> None:
    function, labels, seconds, megabytes = json.loads(settings)
    if sys.platform != "win32":
        signal.alarm(seconds + 5)  # in case the marking itself is killed before it can end us
    if sys.platform == "linux":  # macOS does not enforce this limit, and Windows has none
        import resource

        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_AS, (megabytes * 2**20, megabytes * 2**20))
    mark = check_file(Path(path), function, tuple(labels))
    Path(answer).write_text(json.dumps([text[:MAX_CELL] for text in mark]), encoding="utf-8")
    os._exit(0)  # without waiting for any thread that the file started


def mark_file(path: Path, options: argparse.Namespace) -> Mark:
    """Check one file in a process of its own, in an empty folder, with no input or output."""
    if path.suffix.lower() != ".py":
        return Mark("skipped", cause="It is not a .py file.")
    settings = json.dumps([options.function, options.labels, options.seconds, options.memory])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        answer = Path(scratch, ".mark.json")
        process = subprocess.Popen(
            [sys.executable, "-P", "-X", "utf8", SCRIPT, AS_CHILD, path, answer, settings],
            cwd=scratch,
            env=os.environ | CHILD_ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            code = process.wait(options.seconds)
            return Mark(*json.loads(answer.read_bytes()))
        except subprocess.TimeoutExpired:
            return Mark("timeout", cause=f"It was still running after {options.seconds} seconds.")
        except (OSError, ValueError):
            return Mark("error", cause=f"Python ended with exit code {code}, and gave no result.")
        finally:
            end(process)


def end(process: subprocess.Popen[bytes]) -> None:
    """End a process, and outside Windows any that it started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):  # all of them have ended
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def as_text(cell: str) -> str:
    """One printable line that no spreadsheet takes for a formula, even if it splits at ';'."""
    printable = "".join(letter if letter.isprintable() else " " for letter in cell)
    return re.sub(r'(^|;)(?=[ "]*[-=+@])', r"\1'", printable)


def submissions(folder: Path, output: Path) -> list[Path]:
    """Every file, in subfolders too, apart from hidden files and our own."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and path not in (SCRIPT, output)
        and not any(re.match(r"\.|__pycache__$", part) for part in path.relative_to(folder).parts)
    )


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("folder", type=Path, help="the students' files; subfolders are searched too")
    add("--output", type=Path, default="check-results.csv", help="the CSV file, which is replaced")
    add("--function", default="learn", help="the name of the function to check")
    add("--labels", type=int, nargs=2, default=[0, 1], metavar="LABEL", help="0 1, or -1 1")
    add("--seconds", type=positive, default=20, help="the time limit for each file")
    add("--memory", type=positive, default=2000, help="megabytes for each file, on Linux only")
    add("--jobs", type=positive, default=min(4, os.cpu_count() or 1), help="files run at once")
    return parser


def main() -> None:
    parser = command_line()
    options = parser.parse_args()
    folder, output = options.folder.resolve(), options.output.resolve()
    if options.labels not in ([0, 1], [-1, 1]):
        parser.error("--labels must be 0 1, or -1 1")
    if output.suffix.lower() != ".csv":
        parser.error("--output must be a .csv file")
    if not folder.is_dir():
        parser.error(f"{folder} is not a folder")
    paths = submissions(folder, output)
    if not any(path.suffix.lower() == ".py" for path in paths):
        parser.error(f"{folder} has no .py files")
    try:
        file = output.open("w", encoding="utf-8-sig", newline="")  # Excel needs the signature
    except OSError as error:
        parser.error(f"cannot write {output}: {error.strerror}")

    memory = f"{options.memory} MB" if sys.platform == "linux" else "no memory limit on this system"
    print(f"Each file has {options.seconds} seconds and {memory}.", file=sys.stderr)
    counts: Counter[str] = Counter()
    with file, ThreadPoolExecutor(options.jobs) as pool:
        table = csv.writer(file)
        table.writerow(["file", *Mark._fields])
        marks = pool.map(lambda path: mark_file(path, options), paths)
        for path, mark in zip(paths, marks, strict=True):
            name = as_text(path.relative_to(folder).as_posix())
            table.writerow([name, *map(as_text, mark)])
            counts[mark.result] += 1
            print(f"{counts.total()}/{len(paths)} {mark.result:8} {name}", file=sys.stderr)
    summary = ", ".join(f"{count} {result}" for result, count in counts.most_common())
    print(f"Wrote {output}: {summary}.", file=sys.stderr)


if __name__ == "__main__":
    if sys.argv[1:2] == [AS_CHILD]:
        child(*sys.argv[2:])
    else:
        try:
            main()
        except KeyboardInterrupt:
            sys.exit("Stopped. The CSV file has only the rows shown above.")
