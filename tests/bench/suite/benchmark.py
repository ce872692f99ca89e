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
ON_A_DESKTOP = (
    *("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x900x24"),
    *("sh", "-c", 'openbox & sleep 1; "$@"', "sh"),
)
# Our result, and how to get the peer's.
Row = tuple[Result, Callable[[], Result] | None]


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

    @property
    def surveyed(self) -> Path:
        return self.made_by("season.csv", "survey", self.model, self.inputs.season).with_suffix(".tymbal-survey")

    @property
    def project(self) -> Path:
        """The collection, with what Detect proposes in it."""
        path = self.out / "collection.tymbal"
        if not path.exists():
            self.window("save the project as", "--keep", path)
        return path

    def window(self, steps: str, *options: Word) -> str:
        inputs = self.inputs
        paths = (inputs.manifest, inputs.long, inputs.season, inputs.truth)
        return self.runner.bench("WindowBench", *paths, "--only", steps, *options)

    def alone(self, output: str | None, *command: Word) -> Row:
        return self.runner.command(*command, output=self.out / output if output else None), None

    def frames(self) -> Row:
        ours, _ = self.alone("frames.npy", "features", self.inputs.long, "--recipe", "mfcc", "--frames")
        return ours, partial(self.runner.peer, ours, "mfcc", self.inputs.long)

    def augment(self) -> Row:
        ours = Result(float(self.runner.bench("FeaturesBench", "augment", self.inputs.long).split()[0]))
        return ours, partial(self.runner.peer, ours, "augment", self.inputs.long)

    def scored(self, data: Path, *options: Word) -> Result:
        """A comparison, with its first trial's accuracy."""
        ours, _ = self.alone("results", "compare", data, *options)
        with (self.out / "results" / "summary.csv").open(encoding="utf-8-sig") as file:
            accuracy = next(row["accuracy"] for row in csv.DictReader(file) if row["level"] == "recording")
        return replace(ours, score=float(accuracy))

    def compare(self, recipe: str, *options: Word) -> Row:
        ours = self.scored(self.inputs.manifest, "--recipe", recipe, "--augment", "none", *options)
        return ours, partial(self.runner.peer, ours, "compare", self.inputs.manifest, recipe)

    def segment(self, audio: Path) -> Row:
        ours, _ = self.alone("syllables.txt", "segment", audio)
        script = Path(__file__).with_name("label_sounds.py")
        return ours, lambda: Result(float(output_of(*ON_A_DESKTOP, sys.executable, "-B", script, audio).split()[-1]))

    def plate(self) -> Row:
        path = self.out / "plate.pdf"
        return self.runner.program(self.runner.gui, self.project, "--save-plate", path, "--plate", 1, output=path), None

    def report(self, output: str, form: str) -> Row:
        return self.alone(output, "report", self.surveyed, "--to", form)

    def draw_sample(self) -> Row:
        return self.alone("sheet.csv", "validate", self.surveyed, "--draw", 30)

    def classifier(self, name: str, *steps: str) -> Row:
        text = self.runner.bench("ClassifierBench", self.features, CORES, name)
        ours = Result(sum(number_after(step, text) for step in steps))
        return ours, partial(self.runner.peer, ours, "_and_".join(steps), self.features, name)

    def map(self, name: str) -> Row:
        points = USUAL_POINTS * self.inputs.times
        text = self.runner.bench("MapBench", self.features, CORES, points, name)
        ours = Result(number_after("seconds", text), number_after("trustworthiness", text))
        return ours, partial(self.runner.peer, ours, "map", self.features, name, points)

    def survey(self) -> Row:
        ours, _ = self.alone("detections.csv", "survey", self.model, self.inputs.season)
        return ours, partial(self.runner.peer, ours, "survey", self.inputs.season)

    def launch(self) -> Row:
        def seconds(*command: Word) -> Result:
            home = str(self.out / "home")
            text = output_of(
                *ON_A_DESKTOP,
                "bash",
                self.runner.peer_folder / "first_paint.sh",
                *command,
                self.inputs.long,
                **{f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "CACHE", "STATE")},
                WATCH=str(7 + self.inputs.times),
                SHOT=str(self.out / f"launch-{Path(str(command[0])).name.strip('-')}.png"),
            )
            return Result(float(text.split()[-1]))

        return seconds(self.runner.gui), partial(seconds, "--audacity")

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
            "`compare`: the default": lambda: (self.scored(inputs.manifest), None),
            "`compare` the clips: SVM": lambda: (self.scored(inputs.clips, "--classifiers", "svm"), None),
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
            "`evaluate` on the season": lambda: self.alone(
                "evaluation", "evaluate", self.model, inputs.truth, "--fully-labelled"
            ),
            "`report` the survey": partial(self.report, "study.html", "report"),
            "`report` its occurrences": partial(self.report, "occurrences.csv", "darwin-core"),
            "`validate`: draw a sample": self.draw_sample,
            "`discover` in the season": partial(self.alone, "discovered.csv", "discover", inputs.season),
            "`info` on the collection": partial(self.alone, None, "info", *recordings),
            "`measure` the collection": partial(self.alone, "measured.csv", "measure", *recordings),
            "`measure`: its song table": partial(
                self.alone, "table.csv", "measure", inputs.manifest, "--table", "species"
            ),
            "`deposit` its project": lambda: self.alone("deposit", "deposit", self.project),
            "Save its first usual plate": self.plate,
            "`features` of the collection": partial(self.alone, "song.csv", "features", inputs.manifest),
            "`map` the collection": partial(self.alone, "map.csv", "map", inputs.manifest),
            "`segment` the long file": partial(self.segment, inputs.long),
            "`segment` it in rain": partial(self.segment, inputs.rain),
            "`excerpt` it, filtered": partial(self.alone, "excerpt.wav", "excerpt", inputs.long, "--high-pass", 2000),
            "`differences` from a colleague's labels": partial(
                self.alone, "changes.csv", "differences", inputs.labels, inputs.their_labels, "--audio", inputs.long
            ),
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
                ours, peer = measure()
                print_result(work, ours, peer() if peer and self.runner.wants_peer(work) else None)
        if self.runner.wants("Window"):
            print_head(f"The window, {size}", "Work", "Seconds", "Longest stall, ms", "Cancel, ms")
            for row in csv.DictReader(self.window(self.runner.steps).splitlines(), delimiter="\t"):
                cells = (row[name] for name in ("seconds", "stall_ms", "cancel_ms"))
                print_row(row["work"], *(rounded(float(cell)) if cell else "" for cell in cells))


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmark.sh", description=__doc__)
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10], help="sizes of input, 1 being the usual")
    parser.add_argument("--only", default="", help="a pattern for the names of rows, or Window")
    parser.add_argument("--peers", default="", help="a pattern for the rows whose peer is timed too")
    parser.add_argument("--steps", default="", help="a pattern for the names of the window's steps")
    parser.add_argument("--patience", type=float, default=6, help="stop a peer that takes this many times as long")
    options = parser.parse_args()
    shared = Path(os.environ["TYMBAL_REAL_DATA"]).resolve()
    runner = Runner(
        Path("build").resolve(), shared / "peer", options.only, options.peers, options.steps, options.patience
    )
    for times in options.times:
        folder = runner.build / "benchmark" / f"times-{times}"
        try:
            Suite(runner, make_inputs(shared / "data/insectset32/manifest.csv", times, folder)).run()
        except subprocess.CalledProcessError as error:
            sys.exit(f"{error}\n{error.stderr}")


if __name__ == "__main__":
    main()
