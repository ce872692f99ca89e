"""Prints the seconds that Audacity takes for Label Sounds, with its default settings: label_sounds.py AUDIO

It starts an Audacity of its own on $DISPLAY, and drives it through its scripting pipes. Importing is not counted.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

MODULE = next(Path("/usr/lib").glob("**/audacity/modules/mod-script-pipe.so"))
PIPES = [Path(f"/tmp/audacity_script_pipe.{way}.{os.getuid()}") for way in ("to", "from")]
SETTLING_SECONDS = 3
PATIENCE_SECONDS = 150


def write_settings(home: Path) -> None:
    """Audacity loads a module only if its settings name that very file."""
    path = home / ".config/audacity/audacity.cfg"
    path.parent.mkdir(parents=True)
    changed = datetime.fromtimestamp(int(MODULE.stat().st_mtime)).isoformat()
    path.write_text(
        "PrefsVersion=1.1.1r1\n[Version]\nMajor=3\nMinor=2\nMicro=4\n"
        "[Update]\nDefaultUpdatesChecking=0\nUpdateNoticeShown=1\n[GUI]\nShowSplashScreen=0\n"
        f"[Directories]\nTempDir={home}/tmp\n[Module]\nmod-script-pipe=1\n"
        f"[ModulePath]\nmod-script-pipe={MODULE}\n[ModuleDateTime]\nmod-script-pipe={changed}\n"
    )


def seconds_to_label(audio: str) -> float:
    with PIPES[0].open("w", buffering=1) as commands, PIPES[1].open() as answers:

        def do(command: str) -> float:
            start = time.perf_counter()
            commands.write(command + "\n")
            answer = next(line for line in answers if line.startswith("BatchCommand finished"))
            if "OK" not in answer:
                sys.exit(f"{command} {answer}")
            return time.perf_counter() - start

        do(f'Import2: Filename="{audio}"')
        do("SelectAll:")
        return do("LabelSounds:")


@contextmanager
def audacity(home: str) -> Iterator[None]:
    """An Audacity that is ready for commands. It would lose one that came before its window."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    environment |= {"HOME": home, "NO_AT_BRIDGE": "1"}
    process = subprocess.Popen("audacity", env=environment, stdout=subprocess.DEVNULL)
    try:
        window = ["xdotool", "search", "--onlyvisible", "--name", "^Audacity$"]
        while subprocess.run(window, capture_output=True, check=False).returncode != 0:
            time.sleep(0.5)
        time.sleep(SETTLING_SECONDS)
        yield
    finally:
        process.kill()
        process.wait()
        for pipe in PIPES:
            pipe.unlink(missing_ok=True)


def main() -> None:
    # The pipes' names are fixed, so another Audacity would take the commands.
    if subprocess.run(["pgrep", "--runstates=R,S,D", "-x", "audacity"], capture_output=True, check=False).stdout:
        sys.exit("Close Audacity first.")
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("Audacity does not answer."))
    signal.alarm(PATIENCE_SECONDS)
    with tempfile.TemporaryDirectory() as home:
        write_settings(Path(home))
        # The first start scans for plug-ins in a second process, which takes the pipes over.
        with audacity(home):
            pass
        with audacity(home):
            print(seconds_to_label(sys.argv[1]))


if __name__ == "__main__":
    main()
