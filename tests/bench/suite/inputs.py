"""The benchmark's input, made from a set of real recordings and kept between runs."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import soundfile
import soxr

RATE = 44_100
USUAL_SECONDS = 600
USUAL_LABELS = 10_000


@dataclass(frozen=True)
class Inputs:
    """Everything is `times` the usual size."""

    times: int
    folder: Path

    @property
    def manifest(self) -> Path:
        return self.folder / "manifest.csv"

    @property
    def long(self) -> Path:
        return self.folder / "long.wav"

    @property
    def season(self) -> Path:
        return self.folder / "season"

    @property
    def labels(self) -> Path:
        return self.folder / "labels.txt"

    @property
    def seconds(self) -> int:
        """The length of the long recording, and of the whole season."""
        return USUAL_SECONDS * self.times


def mono(path: str) -> np.ndarray:
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return np.asarray(soxr.resample(samples.mean(1), rate, RATE))


def write_collection(table: pd.DataFrame, inputs: Inputs) -> None:
    """The recordings, and copies at slightly other speeds, so that no two are alike. A copy stays in its group."""
    parts = [table]
    for copy in range(1, inputs.times):
        speed = 1 + 0.005 * ((copy + 1) // 2) * (-1) ** copy
        files = [inputs.folder / f"copy-{copy}" / f"{row}.flac" for row in range(len(table))]
        files[0].parent.mkdir(exist_ok=True)
        for source, file in zip(table.file, files, strict=True):
            soundfile.write(file, soxr.resample(mono(source), speed, 1).clip(-1, 1), RATE)
        parts.append(table.assign(file=files))
    pd.concat(parts).to_csv(inputs.manifest, index=False)


def write_nights(table: pd.DataFrame, inputs: Inputs) -> None:
    """Ten minutes a night of recordings in random order, in faint noise; the long recording is all the nights."""
    random = np.random.default_rng(0)
    length = USUAL_SECONDS * RATE
    inputs.season.mkdir(exist_ok=True)
    with soundfile.SoundFile(inputs.long, "w", RATE, 1, "PCM_16") as whole:
        for day in range(1, inputs.times + 1):
            night = 0.002 * random.standard_normal(length, "f4")
            start = 0
            while start < length:
                song = mono(random.choice(table.file))[: length - start]
                night[start : start + len(song)] += 0.5 * song
                start += len(song)
            soundfile.write(inputs.season / f"202607{day:02}_220000.wav", night, RATE)
            whole.write(night)


def write_labels(inputs: Inputs) -> None:
    step = USUAL_SECONDS / USUAL_LABELS
    with inputs.labels.open("w") as file:
        for row in range(USUAL_LABELS * inputs.times):
            file.write(f"{row * step:.6f}\t{(row + 0.5) * step:.6f}\tsinger {row % 5}\n")


def make_inputs(manifest: Path, times: int, folder: Path) -> Inputs:
    inputs = Inputs(times, folder)
    # The manifest comes last, so input that was left half made is made again.
    if not inputs.manifest.exists():
        folder.mkdir(parents=True, exist_ok=True)
        table = pd.read_csv(manifest)
        table["file"] = [str(manifest.parent / name) for name in table.file]
        write_labels(inputs)
        write_nights(table, inputs)
        write_collection(table, inputs)
    return inputs
