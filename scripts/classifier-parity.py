"""Scores Tymbal's classifiers and their Python counterparts on the same features and the same five grouped folds.

  python classifier-parity.py CLASSIFIER_BENCH FEATURES.csv [CLASSIFIER...]

FEATURES.csv comes from `tymbal-cli features`. Needs pandas, scikit-learn and xgboost.
"""

import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, balanced_accuracy_score
from sklearn.mixture import GaussianMixture
from sklearn.model_selection import StratifiedGroupKFold
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.class_weight import compute_sample_weight
from xgboost import XGBClassifier


class Mixtures:
    def fit(self, rows, classes):
        self.mixtures = []
        for own in (rows[classes == c] for c in np.unique(classes)):
            size = int(np.clip(len(own) // 10, 1, 8))
            self.mixtures.append(GaussianMixture(size, covariance_type="diag", reg_covar=0.5, random_state=0).fit(own))
        return self

    def predict(self, rows):
        return np.argmax([mixture.score_samples(rows) for mixture in self.mixtures], axis=0)


class Boosting(XGBClassifier):
    def fit(self, rows, classes):
        return super().fit(rows, classes, sample_weight=compute_sample_weight("balanced", classes))


PEERS = {
    "logistic": LogisticRegression(C=0.1, max_iter=300, class_weight="balanced"),
    "dt": DecisionTreeClassifier(class_weight="balanced", random_state=0),
    "rf": RandomForestClassifier(class_weight="balanced", random_state=0),
    "svm": SVC(C=10, class_weight="balanced"),
    "gmm": Mixtures(),
    "knn": KNeighborsClassifier(),
    "xgboost": Boosting(),
}


def held_out_predictions(peer, table):
    rows, labels = table.filter(regex="^f_").to_numpy(), table.label.to_numpy(str)
    predicted = labels.copy()
    for fold in table.fold.unique():
        test = table.fold.to_numpy() == fold
        scaler = StandardScaler().fit(rows[~test])
        names, classes = np.unique(labels[~test], return_inverse=True)
        predicted[test] = names[peer.fit(scaler.transform(rows[~test]), classes).predict(scaler.transform(rows[test]))]
    return predicted


def main(bench, features, *names):
    names = names or PEERS
    table = pd.read_csv(features).assign(fold=0)
    splits = StratifiedGroupKFold(5, shuffle=True, random_state=0).split(table, table.label, table.group)
    for fold, (_, test) in enumerate(splits):
        table.loc[test, "fold"] = fold
    with tempfile.TemporaryDirectory() as folder:
        table.to_csv(Path(folder) / "folds.csv", index=False)
        print("Tymbal", flush=True)
        subprocess.run([bench, Path(folder) / "folds.csv", "2", *names], check=True)
    print("Python")
    for name in names:
        predicted = held_out_predictions(PEERS[name], table)
        print(f"{name} accuracy {accuracy_score(table.label, predicted):.3f}"
              f" balanced {balanced_accuracy_score(table.label, predicted):.3f}")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
