"""Runs Tymbal's programs and their peers, and prints the rows of a Markdown table."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from timing import best_of

Word = str | Path | int | float
LEAST_PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Result:
    seconds: float
    score: float | None = None
    megabytes: float | None = None
    stopped: bool = False


def output_of(*command: Word, **environment: str) -> str:
    """A command's standard output. Its messages are shown only if it fails."""
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, env=os.environ | environment, check=False)
    if done.returncode != 0:
        raise subprocess.CalledProcessError(done.returncode, words, done.stdout, done.stderr)
    return done.stdout


def number_after(word: str, text: str) -> float:
    words = text.split()
    return float(words[words.index(word) + 1])


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_head(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    print_row(*columns)
    print("|---" * len(columns) + "|")


def rounded(number: float) -> str:
    return f"{number:.2g}" if number < 10 else f"{number:,.0f}"


def print_result(work: str, ours: Result, peer: Result | None = None) -> None:
    over = "over " if peer and peer.stopped else ""
    print_row(
        work,
        rounded(ours.seconds),
        over + rounded(peer.seconds) if peer else "",
        over + rounded(peer.seconds / ours.seconds) + "×" if peer else "",
        f"{ours.megabytes:,.0f}" if ours.megabytes else "",
        ", ".join(f"{result.score:.3f}" for result in (ours, peer) if result and result.score is not None),
    )


@dataclass(frozen=True)
class Runner:
    build: Path
    peer_folder: Path
    only: str
    peers: str
    steps: str
    patience: float

    @property
    def cli(self) -> Path:
        return self.build / "bin" / "tymbal-cli"

    @property
    def gui(self) -> Path:
        return self.build / "bin" / "tymbal"

    def wants(self, work: str) -> bool:
        return re.search(self.only, work) is not None

    def wants_peer(self, work: str) -> bool:
        return re.search(self.peers, work) is not None

    def command(self, *arguments: Word, output: Path | None = None) -> Result:
        """A whole command of tymbal-cli, with nothing cached."""
        options: list[Word] = ["--no-cache", "-o", output] if output else []
        return self.program(self.cli, *arguments, *options, output=output)

    def program(self, *words: Word, output: Path | None) -> Result:
        """Each run first removes `output` and whatever has its stem."""
        memory = self.build / "benchmark" / "kilobytes"

        def once() -> float:
            for old in output.parent.glob(output.stem + "*") if output else []:
                shutil.rmtree(old) if old.is_dir() else old.unlink()
            start = time.perf_counter()
            output_of("time", "--format=%M", f"--output={memory}", *words, QT_QPA_PLATFORM="offscreen")
            return time.perf_counter() - start

        return Result(best_of(once), megabytes=int(memory.read_text()) / 1000)

    def bench(self, program: str, *arguments: Word) -> str:
        return output_of(self.build / "bench" / program, *arguments, QT_QPA_PLATFORM="offscreen")

    def peer(self, ours: Result, *arguments: Word) -> Result:
        """The same work in Python, which is stopped once it has taken `patience` times as long as ours."""
        limit = max(LEAST_PATIENCE_SECONDS, self.patience * ours.seconds)
        try:
            text = output_of(
                sys.executable, "-B", Path(__file__).with_name("peers.py"), self.peer_folder, limit, *arguments
            )
        except subprocess.CalledProcessError as error:
            if error.returncode != -signal.SIGALRM:
                raise
            return Result(limit, stopped=True)
        seconds, *score = map(float, text.split())
        return Result(seconds, score[0] if score else None)
