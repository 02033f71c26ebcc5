"""Types the manual's commands, and gives back what a reader would see."""

import io
import logging
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest
import typer.main

from pokerlab.pipeline import cli

COMMAND = typer.main.get_command(cli.app)
CTRL_C = "# press Ctrl-C"
PASSING_LINES = re.compile(r"(?m)^(Compiling for this machine|\d+%, ).*\n")


def words_of(line):
    """The words of a line, with each shell operator as a word of its own."""
    words = shlex.shlex(line, posix=True, punctuation_chars=True)
    words.whitespace_split = True
    return list(words)


def is_operator(word):
    return bool(re.fullmatch(r"[();<>|&]+", word))


def parse(line):
    """Fails unless pokerlab would accept the options and arguments of the line. Runs nothing."""
    program, *words = words_of(line)
    if program != "pokerlab":
        return
    name, *arguments = words[: next((at for at, w in enumerate(words) if is_operator(w)), None)]
    if name.startswith("-"):
        assert name in options_of(COMMAND), line
    else:
        COMMAND.commands[name].make_context(name, arguments)


def options_of(command):
    return {"--help", *(option for parameter in command.params for option in parameter.opts)}


def in_shell(line):
    """The status and output of a line of bash."""
    stops = line.endswith(CTRL_C)
    if stops:  # On many cores the run could finish before it first reported its progress.
        line = f"exec {line.removesuffix(CTRL_C)} --workers 0"
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with subprocess.Popen(
        ["bash", "-o", "pipefail", "-c", line],
        env=os.environ | {"PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        output = ""
        for printed in process.stdout:
            output += printed
            if stops and re.match(r"[1-9]\d*%, ", printed):
                process.send_signal(signal.SIGINT)
                stops = False
    return process.returncode, PASSING_LINES.sub("", output)


def in_process(line):
    """The same, but a plain pokerlab command is spared the start of Python and of Ray."""
    words = words_of(line)
    if words[0] != "pokerlab" or any(map(is_operator, words)):
        return in_shell(line)
    if words[1] == "run" and "--workers" not in words:
        words += ["--workers", "0"]
    screen = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    logger = logging.getLogger("pokerlab")
    level = logger.level
    with (
        patch.object(sys, "argv", words),
        patch.multiple(logger, handlers=[], propagate=logger.propagate),
        redirect_stdout(screen),
        redirect_stderr(screen),
        pytest.raises(SystemExit) as ending,
    ):
        cli.main()
    logger.setLevel(level)
    return ending.value.code or 0, PASSING_LINES.sub("", screen.buffer.getvalue().decode())
