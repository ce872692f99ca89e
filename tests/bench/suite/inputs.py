"""The benchmark's input, made from a set of real recordings and kept between runs."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import soundfile
import soxr
from scipy.signal import lfilter

RATE = 44_100
USUAL_SECONDS = 600
USUAL_LABELS = 10_000
USUAL_CLIPS = 5_000
CLIP_FRAMES = RATE // 4


@dataclass(frozen=True)
class Inputs:
    """Everything is `times` the usual size."""

    times: int
    folder: Path

    @property
    def manifest(self) -> Path:
        return self.folder / "manifest.csv"

    @property
    def clips(self) -> Path:
        """The manifest of the short clips."""
        return self.folder / "clips.csv"

    @property
    def rain(self) -> Path:
        return self.folder / "rain.wav"

    @property
    def long(self) -> Path:
        return self.folder / "long.wav"

    @property
    def season(self) -> Path:
        return self.folder / "season"

    @property
    def truth(self) -> Path:
        """Who sings when in the season."""
        return self.folder / "truth.csv"

    @property
    def their_labels(self) -> Path:
        """The labels as a colleague corrected them."""
        return self.folder / "their-labels.txt"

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


def write_collection(table: pd.DataFrame, inputs: Inputs) -> pd.DataFrame:
    """The recordings, and copies at slightly other speeds, so that no two are alike. A copy stays in its group."""
    parts = [table]
    for copy in range(1, inputs.times):
        speed = 1 + 0.005 * ((copy + 1) // 2) * (-1) ** copy
        files = [inputs.folder / f"copy-{copy}" / f"{row}.flac" for row in range(len(table))]
        files[0].parent.mkdir(exist_ok=True)
        for source, file in zip(table.file, files, strict=True):
            soundfile.write(file, soxr.resample(mono(source), speed, 1).clip(-1, 1), RATE)
        parts.append(table.assign(file=files))
    return pd.concat(parts)


def write_clips(collection: pd.DataFrame, inputs: Inputs) -> None:
    """As many quarters of a second from each recording, at random places. A clip stays in its recording's group."""
    random = np.random.default_rng(0)
    rows = []
    for source, numbers in zip(
        collection.itertuples(), np.array_split(range(USUAL_CLIPS * inputs.times), len(collection)), strict=True
    ):
        sound = mono(source.file)
        for number in numbers:
            file = inputs.folder / "clips" / str(number // 1000) / f"{number}.wav"
            file.parent.mkdir(parents=True, exist_ok=True)
            start = random.integers(max(len(sound) - CLIP_FRAMES, 1))
            soundfile.write(file, sound[start : start + CLIP_FRAMES], RATE)
            rows.append((file, source.label, source.group))
    pd.DataFrame(rows, columns=["file", "label", "group"]).to_csv(inputs.clips, index=False)


def write_rain(inputs: Inputs) -> None:
    """The long recording under 200 drops a second: bursts of noise of uneven strength that die away in 2 ms."""
    random = np.random.default_rng(0)
    decay = np.exp(-1 / (0.002 * RATE))
    with soundfile.SoundFile(inputs.rain, "w", RATE, 1, "PCM_16") as wet:
        for minute in soundfile.blocks(inputs.long, 60 * RATE, dtype="float32"):
            drops = np.zeros(len(minute))
            count = 200 * len(minute) // RATE
            drops[random.integers(len(minute), size=count)] = random.lognormal(np.log(0.02), 0.7, count)
            rain = lfilter([1], [1, -decay], drops) * random.standard_normal(len(minute), "f4")
            wet.write((minute + rain).clip(-1, 1))


def write_nights(table: pd.DataFrame, inputs: Inputs) -> None:
    """Ten minutes a night of recordings in random order, in faint noise; the long recording is all the nights."""
    random = np.random.default_rng(0)
    length = USUAL_SECONDS * RATE
    inputs.season.mkdir(exist_ok=True)
    truth = []
    with soundfile.SoundFile(inputs.long, "w", RATE, 1, "PCM_16") as whole:
        for day in range(1, inputs.times + 1):
            night = 0.002 * random.standard_normal(length, "f4")
            file = inputs.season / f"202607{day:02}_220000.wav"
            start = 0
            while start < length:
                singer = table.iloc[random.integers(len(table))]
                song = mono(singer.file)[: length - start]
                truth.append((file, start / RATE, (start + len(song)) / RATE, singer.label))
                night[start : start + len(song)] += 0.5 * song
                start += len(song)
            soundfile.write(file, night, RATE)
            whole.write(night)
    pd.DataFrame(truth, columns=["file", "start_s", "end_s", "label"]).to_csv(inputs.truth, index=False)


def write_labels(inputs: Inputs) -> None:
    step = USUAL_SECONDS / USUAL_LABELS
    for path, tenth_length in ((inputs.labels, 0.5), (inputs.their_labels, 0.7)):
        with path.open("w") as file:
            for row in range(USUAL_LABELS * inputs.times):
                end = row + (0.5 if row % 10 else tenth_length)
                file.write(f"{row * step:.6f}\t{end * step:.6f}\tsinger {row % 5}\n")


def make_inputs(manifest: Path, times: int, folder: Path) -> Inputs:
    inputs = Inputs(times, folder)
    # The clips' manifest comes last, so input that was left half made is made again.
    if not inputs.clips.exists():
        folder.mkdir(parents=True, exist_ok=True)
        table = pd.read_csv(manifest)
        table["file"] = [str(manifest.parent / name) for name in table.file]
        write_labels(inputs)
        write_nights(table, inputs)
        write_rain(inputs)
        collection = write_collection(table, inputs)
        collection.to_csv(inputs.manifest, index=False)
        write_clips(collection, inputs)
    return inputs
