"""Builds one graph on Apache Spark, with `tripla` installed on the driver and every executor.

    spark-submit graph.py INPUT OUTPUT [--tripla COMMAND] [--format NAME] [other options of `tripla graph`]

INPUT is as for extract.py. Each partition gives a graph, and the driver merges them into OUTPUT, on its own disk.
"""

import subprocess
import tempfile
from pathlib import Path

import extract
from pyspark import StorageLevel
from pyspark.sql import SparkSession


def main():
    parser = extract.argument_parser(__doc__)
    parser.add_argument("-f", "--format", help="the format of OUTPUT")
    parser.add_argument("--base-iri", help="in ttl, what IRIs start with")
    parser.add_argument("--force", action="store_true", help="replace an OUTPUT that is not an earlier graph")
    args, options = parser.parse_known_args()
    merge = [*args.tripla, "graph", "--output", args.output, *(["--force"] if args.force else [])]
    for flag, value in ("--format", args.format), ("--base-iri", args.base_iri):
        merge += [flag, value] if value else []

    spark = SparkSession.builder.appName("tripla graph").getOrCreate()
    spark.sparkContext.addPyFile(extract.__file__)
    lines = extract.run_on_parts(spark, args, [*args.tripla, "graph", "--format", "json", *options], True)
    graphs = lines.glom().filter(len).map(b"\n".join).persist(StorageLevel.DISK_ONLY)
    # Counting builds all the graphs at once. The driver then fetches them one at a time.
    if graphs.count() == 0:
        raise SystemExit(f"{args.input} is empty.")
    with tempfile.TemporaryDirectory(prefix="tripla-") as folder:
        parts = []
        for number, graph in enumerate(graphs.toLocalIterator()):
            parts.append(Path(folder, f"{number}.json"))
            parts[-1].write_bytes(graph)
        raise SystemExit(subprocess.run([*merge, *parts]).returncode)


if __name__ == "__main__":
    main()
