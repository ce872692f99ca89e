"""Times every feature beside its peer, on input of the usual size and on ten times that."""

import argparse
import csv
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from inputs import Inputs, make_inputs
from runner import Result, Runner, Word, number_after, output_of, print_head, print_result, print_row, rounded

USUAL_POINTS = 5_000
CORES = os.cpu_count() or 1
Row = tuple[Result, Result | None]


class Suite:
    def __init__(self, runner: Runner, inputs: Inputs) -> None:
        self.runner = runner
        self.inputs = inputs
        self.out = inputs.folder / "out"
        self.out.mkdir(exist_ok=True)

    def made_by(self, name: str, *command: Word) -> Path:
        """A file that other work needs, made if it is not there."""
        path = self.out / name
        if not path.exists():
            output_of(self.runner.cli, *command, "-o", path)
        return path

    @property
    def features(self) -> Path:
        """As many instances as baseline.py takes."""
        return self.made_by("rows.csv", "features", self.inputs.manifest, "--recipe", "mfcc", "--per-recording", 30)

    @property
    def model(self) -> Path:
        return self.made_by("species.tymbal-model", "train", self.inputs.manifest)

    def alone(self, output: str | None, *command: Word) -> Row:
        return self.runner.command(*command, output=self.out / output if output else None), None

    def frames(self) -> Row:
        ours, _ = self.alone("frames.npy", "features", self.inputs.long, "--recipe", "mfcc", "--frames")
        return ours, self.runner.peer(ours, "mfcc", self.inputs.long)

    def augment(self) -> Row:
        ours = Result(float(self.runner.bench("FeaturesBench", "augment", self.inputs.long).split()[0]))
        return ours, self.runner.peer(ours, "augment", self.inputs.long)

    def compare(self, recipe: str, *options: Word) -> Row:
        ours, _ = self.alone(
            "results", "compare", self.inputs.manifest, "--recipe", recipe, "--augment", "none", *options
        )
        with (self.out / "results" / "summary.csv").open(encoding="utf-8-sig") as file:
            accuracy = next(row["accuracy"] for row in csv.DictReader(file) if row["level"] == "recording")
        return replace(ours, score=float(accuracy)), self.runner.peer(ours, "compare", self.inputs.manifest, recipe)

    def classifier(self, name: str, *steps: str) -> Row:
        text = self.runner.bench("ClassifierBench", self.features, CORES, name)
        ours = Result(sum(number_after(step, text) for step in steps))
        return ours, self.runner.peer(ours, "_and_".join(steps), self.features, name)

    def map(self, name: str) -> Row:
        points = USUAL_POINTS * self.inputs.times
        text = self.runner.bench("MapBench", self.features, CORES, points, name)
        ours = Result(number_after("seconds", text), number_after("trustworthiness", text))
        return ours, self.runner.peer(ours, "map", self.features, name, points)

    def survey(self) -> Row:
        ours, _ = self.alone("detections.csv", "survey", self.model, self.inputs.season)
        return ours, self.runner.peer(ours, "survey", self.inputs.season)

    def launch(self) -> Row:
        def seconds(*command: Word) -> Result:
            home = str(self.out / "home")
            script = 'openbox & sleep 1; "$@"'
            text = output_of(
                *("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x900x24", "sh", "-c", script, "sh"),
                "bash",
                self.runner.peer_folder / "first_paint.sh",
                *command,
                self.inputs.long,
                **{f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "CACHE", "STATE")},
                WATCH=str(7 + self.inputs.times),
                SHOT=str(self.out / f"launch-{Path(str(command[0])).name.strip('-')}.png"),
            )
            return Result(float(text.split()[-1]))

        return seconds(self.runner.build / "bin" / "tymbal"), seconds("--audacity")

    def works(self) -> dict[str, Callable[[], Row]]:
        inputs = self.inputs
        with inputs.manifest.open() as file:
            recordings = [row["file"] for row in csv.DictReader(file)]
        works: dict[str, Callable[[], Row]] = {
            "Launch to the long file's spectrogram": self.launch,
            "`features --frames` of the long file": self.frames,
            "Augment 200 windows, with MFCCs": self.augment,
            "`compare`: `song`, logistic": partial(self.compare, "song", "--classifiers", "logistic"),
            "`compare`: `mfcc`, SVM": partial(self.compare, "mfcc", "--classifiers", "svm", "--per-recording", 30),
            "Forest fit": partial(self.classifier, "rf", "fit"),
            "Tree fit": partial(self.classifier, "dt", "fit"),
            "SVM fit and predict": partial(self.classifier, "svm", "fit", "predict"),
            "GMM fit and predict": partial(self.classifier, "gmm", "fit", "predict"),
            "k-NN fit and predict": partial(self.classifier, "knn", "fit", "predict"),
            "Logistic fit and predict": partial(self.classifier, "logistic", "fit", "predict"),
            "t-SNE": partial(self.map, "tsne"),
            "UMAP": partial(self.map, "umap"),
            "`train`": partial(self.alone, "species.tymbal-model", "train", inputs.manifest),
            "`survey` of the season": self.survey,
            "`classify` the collection": lambda: self.alone("names.csv", "classify", self.model, *recordings),
            "`info` on the collection": partial(self.alone, None, "info", *recordings),
            "`measure` the collection": partial(self.alone, "measured.csv", "measure", *recordings),
            "`features` of the collection": partial(self.alone, "song.csv", "features", inputs.manifest),
            "`map` the collection": partial(self.alone, "map.csv", "map", inputs.manifest),
            "`segment` the long file": partial(self.alone, "syllables.txt", "segment", inputs.long),
            "`convert` the labels": partial(self.alone, "raven.txt", "convert", inputs.labels, "--to", "raven"),
        }
        if inputs.times > 1:
            del works["Augment 200 windows, with MFCCs"]
        return works

    def run(self) -> None:
        size = "usual size" if self.inputs.times == 1 else f"{self.inputs.times} times the usual size"
        print_head(f"Beside the peers, {size}", "Work", "Tymbal, s", "Peer, s", "Ratio", "Memory, MB", "Scores")
        for work, measure in self.works().items():
            if self.runner.wants(work):
                print_result(work, *measure())
        if self.runner.wants("Window"):
            print_head(f"The window, {size}", "Work", "Seconds", "Longest stall, ms", "Cancel, ms")
            text = self.runner.bench("WindowBench", self.inputs.manifest, self.inputs.long, self.inputs.season)
            for row in csv.DictReader(text.splitlines(), delimiter="\t"):
                cells = (row[name] for name in ("seconds", "stall_ms", "cancel_ms"))
                print_row(row["work"], *(rounded(float(cell)) if cell else "" for cell in cells))


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmark.sh", description=__doc__)
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10], help="sizes of input, 1 being the usual")
    parser.add_argument("--only", default="", help="a pattern for the names of rows, or Window")
    parser.add_argument("--patience", type=float, default=6, help="stop a peer that takes this many times as long")
    options = parser.parse_args()
    shared = Path(os.environ["TYMBAL_REAL_DATA"]).resolve()
    runner = Runner(Path("build").resolve(), shared / "peer", options.only, options.patience)
    for times in options.times:
        folder = runner.build / "benchmark" / f"times-{times}"
        try:
            Suite(runner, make_inputs(shared / "data/insectset32/manifest.csv", times, folder)).run()
        except subprocess.CalledProcessError as error:
            sys.exit(f"{error}\n{error.stderr}")


if __name__ == "__main__":
    main()
