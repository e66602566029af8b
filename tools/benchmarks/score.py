"""Measures `spring-table score -` on 1,000 and 10,000 records: time should be linear and memory flat.

python -m tools.benchmarks.score       needs Linux or macOS
"""

import itertools
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

RECORDS = Path(__file__).parents[2] / "tests" / "data" / "records"
MAXRSS_PER_MIB = 2**20 if sys.platform == "darwin" else 2**10


def measure(count: int) -> tuple[float, float]:
    """Score that many finished games, and return the processor's seconds and the peak memory in MiB."""
    lines = [json.dumps(json.loads(path.read_bytes())) + "\n" for path in sorted(RECORDS.glob("*.json"))]
    with tempfile.TemporaryFile("w+") as records:
        records.writelines(itertools.islice(itertools.cycle(lines), count))
        records.seek(0)
        command = [sys.executable, "-m", "common", "score", "--json", "-"]
        with subprocess.Popen(command, stdin=records, stdout=subprocess.PIPE) as process:
            assert process.stdout
            answers = sum(json.loads(line)["finished"] for line in process.stdout)
            usage = os.wait4(process.pid, 0)[2]
    if answers != count:
        raise RuntimeError(f"{answers} answers to {count} records")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MAXRSS_PER_MIB


def main() -> None:
    results = {count: measure(count) for count in (1_000, 10_000)}
    for count, (seconds, memory) in results.items():
        print(f"{count:6} records: {seconds:5.1f} s, {1000 * seconds / count:.2f} ms each, {memory:.1f} MiB")
    few, many = results.values()
    print(f"ten times the records: {many[0] / few[0]:.1f} times the time, {many[1] / few[1]:.2f} the memory")


if __name__ == "__main__":
    main()
