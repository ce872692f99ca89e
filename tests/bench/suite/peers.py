"""Times a piece of work in librosa, scikit-learn or umap-learn: peers.py PEER_FOLDER LIMIT WORK [ARGUMENT...]

It prints the seconds taken, and then any score. Imports and first-call compilation are not counted. Work that passes
LIMIT seconds ends the process with SIGALRM. PEER_FOLDER holds baseline.py and song_features.py.
"""

import contextlib
import importlib
import io
import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import soundfile
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.manifold import TSNE, trustworthiness
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from timing import best_of


def features(path: str) -> tuple[np.ndarray, pd.DataFrame]:
    table = pd.read_csv(path)
    return StandardScaler().fit_transform(table.filter(regex="^f_")), table


class Peer:
    """Each public method is a WORK, and returns what is printed."""

    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.baseline = importlib.import_module("baseline")
        self.baseline.mfcc(np.ones(4096, "f4"), 44_100)

    def _timed(self, work: Callable[[], object]) -> float:
        def once() -> float:
            signal.setitimer(signal.ITIMER_REAL, self.limit)
            start = time.perf_counter()
            work()
            signal.setitimer(signal.ITIMER_REAL, 0)
            return time.perf_counter() - start

        return best_of(once)

    def _printed(self, command: Callable[..., None], *arguments: str) -> list[str]:
        with contextlib.redirect_stdout(io.StringIO()) as text:
            command(*arguments)
        return text.getvalue().split()

    def _classifier(self, name: str) -> Any:
        """With baseline.py's settings."""
        return {
            "dt": DecisionTreeClassifier(random_state=0),
            "rf": RandomForestClassifier(100, n_jobs=-1, random_state=0),
            "svm": SVC(C=10),
            "gmm": self.baseline.MixturePerClass(),
            "knn": KNeighborsClassifier(5, n_jobs=-1),
            "logistic": LogisticRegression(C=0.1, max_iter=300),
        }[name]

    def mfcc(self, audio: str) -> list[object]:
        return [self._timed(lambda: self.baseline.mfcc(*self.baseline.read(audio)))]

    def augment(self, audio: str) -> list[object]:
        return [*self._printed(self.baseline.time_augment, audio)]

    def compare(self, manifest: str, recipe: str) -> list[object]:
        words: list[str] = []
        seconds = self._timed(lambda: words.extend(self._printed(self.baseline.accuracy, manifest, recipe)))
        return [seconds, words[words.index("accuracy") + 1]]

    def fit(self, path: str, name: str) -> list[object]:
        rows, table = features(path)
        labels, model = table.label.to_numpy(str), self._classifier(name)
        return [self._timed(lambda: model.fit(rows, labels))]

    def fit_and_predict(self, path: str, name: str) -> list[object]:
        rows, table = features(path)
        labels, model = table.label.to_numpy(str), self._classifier(name)
        return [self._timed(lambda: (model.fit(rows, labels), model.predict(rows)))]

    def map(self, path: str, name: str, points: str) -> list[object]:
        rows, _ = features(path)
        rows = rows[np.arange(int(points)) * len(rows) // int(points)].astype("f4")
        if name == "umap":
            umap = importlib.import_module("umap")
            umap.UMAP(n_epochs=11, force_approximation_algorithm=True).fit(rows[:600])
            method = umap.UMAP()
        else:
            method = TSNE(n_jobs=-1, random_state=0)
        seconds = self._timed(lambda: method.fit(rows))
        step = -(-len(rows) // 5000)
        return [seconds, trustworthiness(rows[::step], method.embedding_[::step], n_neighbors=10)]

    def survey(self, folder: str) -> list[object]:
        """Scores the windows of each minute with a model of 32 classes. It neither joins nor writes detections."""
        extract, make, _ = self.baseline.RECIPES["song"]
        random = np.random.default_rng(0)
        width = extract(random.standard_normal(44_100, "f4"), 44_100).shape[1]
        model = make().fit(random.standard_normal((320, width)), np.arange(320) % 32)

        def work() -> None:
            for path in Path(folder).iterdir():
                rate = soundfile.info(path).samplerate
                for minute in soundfile.blocks(path, 60 * rate, dtype="float32"):
                    model.predict_proba(extract(minute, rate))

        return [self._timed(work)]


if __name__ == "__main__":
    peer_folder, limit, name, *arguments = sys.argv[1:]
    sys.path.append(peer_folder)
    print(*getattr(Peer(float(limit)), name)(*arguments))
