"""Times marginalia-cli beside pyAgrum, hmmlearn and CRFsuite, and checks that their answers agree.

The peers are timed by the scripts in the folder of peers. Prints Markdown tables, and exits with 1
if any answers differ.
"""

from __future__ import annotations

import argparse
import gzip
import importlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

NETWORKS = "alarm hepar2 win95pts andes pigs water barley mildew diabetes pathfinder munin".split()
WIDE_NETWORKS = ["link", "munin1"]
HMMS = [("k2.json", "100k"), ("k4.json", "100k"), ("k16.json", "100k"), ("k64.json.gz", "10k"), ("k256.json.gz", "10k")]


@dataclass
class Run:
    """The best of some runs of marginalia-cli, each a new process."""

    answer: Json
    seconds: dict[str, float]  # As --time gives them, and "process".
    megabytes: float


@dataclass
class Bench:
    cli: Path
    data: Path
    peers: Path
    scratch: Path
    disagreements: int = 0

    def ours(self, *arguments: object, repeat: int = 7) -> Run:
        runs = [self.run_once([str(argument) for argument in arguments]) for _ in range(repeat)]
        seconds = {part: min(run.seconds[part] for run in runs) for part in runs[0].seconds}
        return Run(runs[0].answer, seconds, runs[0].megabytes)

    def run_once(self, arguments: list[str]) -> Run:
        output, memory = self.scratch / "output.json", self.scratch / "memory.txt"
        # GNU time starts the program, because a child of this process would inherit its peak.
        command = ["time", "-f", "%M", "-o", str(memory), str(self.cli), *arguments, "--json", "--time"]
        with output.open("w") as stream:
            start = time.perf_counter()
            errors = subprocess.run(command, stdout=stream, stderr=subprocess.PIPE, text=True, check=True).stderr
            whole = time.perf_counter() - start
        seconds = json.loads(errors.splitlines()[-1]) | {"process": whole}
        return Run(json.loads(output.read_text()), seconds, int(memory.read_text()) / 1024)

    def theirs(self, script: str, *arguments: object) -> Json:
        command = [sys.executable, str(self.peers / script), *map(str, arguments)]
        report: Json = json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout)
        return report

    def agreement(self, difference: float, tolerance: float) -> str:
        agrees = difference <= tolerance
        self.disagreements += not agrees
        return f"{difference:.0e}" if agrees else f"DIFFERS by {difference:.1e}"

    def unpacked(self, path: Path) -> Path:
        """The peers' times leave out gunzip, so ours do too."""
        if path.suffix != ".gz":
            return path
        plain = self.scratch / path.stem
        plain.write_bytes(gzip.decompress(path.read_bytes()))
        return plain


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---|" + "--:|" * (len(cells) - 1))


def rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.1f}" if number >= 1 else f"{number:.2f}"


def compared(ours: float, theirs: float | None, ratios: list[float]) -> list[str]:
    """Our milliseconds, theirs, and the ratio, which is also added to the list."""
    if theirs is None:
        return [rounded(ours * 1000), "fails", ""]
    ratios.append(theirs / ours)
    return [rounded(ours * 1000), rounded(theirs * 1000), rounded(theirs / ours)]


def summarise(what: str, ratios: list[float]) -> None:
    print(f"\n{what}: geometric mean {statistics.geometric_mean(ratios):.1f}, least {min(ratios):.1f}.")


def pyagrum_difference(model: Path, evidence: Path, marginals: Json) -> float:
    script = importlib.import_module("networks")
    net = script.load(model)
    engine = script.start("LazyPropagation", 2, net, script.read_evidence(evidence, net))
    return max(
        float(abs(ours - theirs))
        for name, states in marginals.items()
        for ours, theirs in zip(states.values(), engine.posterior(name).tolist(), strict=True)
    )


def time_networks(bench: Bench, names: list[str], repeat: int) -> None:
    heading("Network", "Read", "pyAgrum", "Ratio", "Marginals", "pyAgrum", "Ratio", "MB", "Difference")
    reading: list[float] = []
    inferring: list[float] = []
    for name in names:
        packed = next((bench.data / "networks").glob(f"{name}.bif*"))
        case = json.loads((packed.parent / "expected" / f"{packed.name}.json").read_text())["cases"][1]
        model, evidence = bench.unpacked(packed), bench.scratch / "evidence.json"
        evidence.write_text(json.dumps(case["evidence"]))
        ours = bench.ours("infer", model, "--evidence", evidence)
        theirs = bench.theirs("networks.py", model, "--evidence", evidence, "--repeat", repeat, "--timeout", 45)
        agreement = ""
        if theirs["runs"]["LazyPropagation/2"] is not None:  # pyAgrum reads numbers as single floats.
            agreement = bench.agreement(pyagrum_difference(model, evidence, ours.answer["marginals"]), 1e-5)
        read = compared(ours.seconds["model"], theirs["load_seconds"], reading)
        inferred = compared(ours.seconds["compute"], theirs["marginals_seconds"], inferring)
        row(name, *read, *inferred, f"{ours.megabytes:.0f}", agreement)
    summarise("Reading", reading)
    summarise("Marginals", inferring)


def hmmlearn_difference(model: Path, symbols: Path, decoded: Json, trained: Json) -> float:
    """The largest of the best path's relative error, and those of the posteriors and the new transitions."""
    script, numpy = importlib.import_module("sequences"), importlib.import_module("numpy")
    spec = json.loads(model.read_text())
    (observed,) = script.read_observations(spec, symbols)
    hmm = script.make_hmm(spec, "scaling")
    posteriors = numpy.array([list(column.values()) for column in decoded["marginals"]])
    return max(
        float(abs(hmm.decode(observed)[0] / decoded["path_log_prob"] - 1)),
        float(abs(hmm.score_samples(observed)[1] - posteriors).max()),
        float(abs(hmm.fit(observed).transmat_ - numpy.array(trained["transmat_"])).max()),
    )


def time_hmms(bench: Bench) -> None:
    kinds = ("Viterbi", "Posteriors", "Baum–Welch")
    heading("States, steps", *(cell for kind in kinds for cell in (kind, "hmmlearn", "Ratio")), "Difference")
    ratios: list[float] = []
    for name, steps in HMMS:
        folder = bench.data / "sequences" / "hmm" / "bench"
        model, symbols, trained = bench.unpacked(folder / name), folder / f"long-{steps}.txt", bench.scratch / "a.json"
        theirs = bench.theirs("sequences.py", "hmm", model, symbols, "--repeat", 1 if "256" in name else 5)
        runs = {
            "viterbi_s": bench.ours("decode", model, symbols),
            "posteriors_s": bench.ours("decode", model, symbols, "--marginals", repeat=5),
            "baum_welch_s": bench.ours("train", "hmm", model, symbols, "--iterations", 1, "-o", trained),
        }
        cells = [cell for key, run in runs.items() for cell in compared(run.seconds["compute"], theirs[key], ratios)]
        decoded = runs["posteriors_s"].answer["sequences"][0]
        difference = hmmlearn_difference(model, symbols, decoded, json.loads(trained.read_text()))
        row(f"{theirs['states']}, {steps}", *cells, bench.agreement(difference, 1e-9))
    summarise("HMMs", ratios)


def crfsuite_difference(model: Path, items: Path, decoded: list[Json]) -> float:
    """In the marginals of the best labels; 1 if a path differs."""
    tagger = importlib.import_module("pycrfsuite").Tagger()
    tagger.open(str(model))
    worst = 0.0
    for (tokens, _), ours in zip(importlib.import_module("sequences").read_items(items), decoded, strict=True):
        if tagger.tag(tokens) != ours["path"]:
            return 1.0
        for t, label in enumerate(ours["path"]):
            worst = max(worst, abs(tagger.marginal(label, t) - ours["marginals"][t][label]))
    return worst


def time_crfs(bench: Bench, trains: bool) -> None:
    folder = bench.data / "sequences"
    template = folder / "templates" / "chunking.template"
    corpus = folder / "corpora" / f"conll2000-{'train' if trains else 'test'}.txt.gz"
    items = bench.scratch / "conll.items"
    bench.theirs("sequences.py", "expand", template, corpus, items)
    heading("CoNLL-2000", "Marginalia", "CRFsuite", "Ratio", "MB", "Difference")
    if not trains:
        model = bench.unpacked(folder / "crfsuite" / "chunking.crfsuite.gz")
        ours = bench.ours("decode", model, items, "--marginals", repeat=5)
        theirs = bench.theirs("sequences.py", "crf-tag", model, items)
        times = compared(ours.seconds["input"] + ours.seconds["compute"], theirs["viterbi_marginals_s"], [])
        agreement = bench.agreement(crfsuite_difference(model, items, ours.answer["sequences"]), 1e-9)
        row("Tagging with marginals", *times, f"{ours.megabytes:.0f}", agreement)
        return
    theirs = bench.theirs("sequences.py", "crf-train", items)
    command = ("train", "crf", corpus, "--template", template, "-o", bench.scratch / "chunker.crfsuite")
    for title, options in (("Training", ()), ("Training, `--tolerance 1e-4`", ("--tolerance", "1e-4"))):
        ours = bench.ours(*command, *options, repeat=2)
        agreement = bench.agreement(abs(ours.answer["objective"] / theirs["objective"] - 1), 1e-4)
        row(title, *compared(ours.seconds["process"], theirs["total_s"], []), f"{ours.megabytes:.0f}", agreement)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("cli", "data", "peers"):
        parser.add_argument(name, type=Path)
    parser.add_argument("parts", nargs="*", help="some of networks, wide, hmm, tagging and training")
    arguments = parser.parse_args()
    sys.path.insert(0, os.fspath(arguments.peers))
    sys.dont_write_bytecode = True
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.cli, arguments.data, arguments.peers, Path(scratch))
        parts: dict[str, Callable[[], None]] = {
            "hmm": lambda: time_hmms(bench),
            "tagging": lambda: time_crfs(bench, trains=False),
            "training": lambda: time_crfs(bench, trains=True),
            "networks": lambda: time_networks(bench, NETWORKS, 3),
            "wide": lambda: time_networks(bench, WIDE_NETWORKS, 1),
        }
        for part in arguments.parts or parts:
            parts[part]()
    sys.exit(1 if bench.disagreements else 0)


if __name__ == "__main__":
    main()
