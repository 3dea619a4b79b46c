"""Extracts triples from CoNLL files on Apache Spark, with `tripla` installed on every executor.

    spark-submit extract.py INPUT OUTPUT [--tripla COMMAND] [options of `tripla extract`]

INPUT is a file, a folder or a glob on any file system that Spark reads. OUTPUT is a new folder of part files.
"""

import argparse
import contextlib
import itertools
import re
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor

from pyspark.sql import SparkSession
from pyspark.sql.functions import col

CONLL_NAME = re.compile(r"\.conll(u|x|up)?(\.gz)?$", re.IGNORECASE)
SENTENCE_ID = re.compile(rb"^#\s*sent_id\b", re.MULTILINE)
WORD_LINE = re.compile(rb"^\d", re.MULTILINE)


def records(spark, path, separator):
    """The parts of a file as bytes, since Spark's strings would hide invalid UTF-8 from tripla."""
    return spark.read.text(path, lineSep=separator).select(col("value").cast("binary"))


def triples_of(spark, path, command):
    """Splits one file at blank lines. No partition mixes files, since tripla settles the scheme once for its input."""
    head = [bytes(row[0]) for row in records(spark, path, "\n").head(20)]
    blank_line = "\n\r\n" if head and head[0].endswith(b"\r") else "\n\n"
    columns = b"".join(line + b"\n" for line in head if line.startswith(b"# global.columns"))
    sentences = records(spark, path, blank_line).rdd.map(lambda row: bytes(row[0])).filter(bytes.strip)
    if not any(SENTENCE_ID.match(line) for line in head):
        # tripla would number the sentences of each partition from 1.
        sentences = sentences.filter(WORD_LINE.search).zipWithIndex().map(with_number)
    return sentences.mapPartitions(lambda part: pipe(part, [*command, "--stdin-name", path], columns))


def with_number(numbered):
    sentence, index = numbered
    if SENTENCE_ID.search(sentence):
        return sentence
    first_word = WORD_LINE.search(sentence).start()
    return b"%b# sent_id = %d\n%b" % (sentence[:first_word], index + 1, sentence[first_word:])


def pipe(sentences, command, columns):
    """Unlike RDD.pipe, this keeps the blank lines and the environment, and starts nothing for an empty partition."""
    first = next(sentences, None)
    if first is None:
        return
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def feed():
        # If tripla stops reading, its exit status tells why.
        with contextlib.suppress(BrokenPipeError), process.stdin:
            process.stdin.write(columns)
            for sentence in itertools.chain([first], sentences):
                process.stdin.write(sentence + b"\n\n")

    with ThreadPoolExecutor(1) as feeder, process.stdout:
        fed = feeder.submit(feed)
        yield from (line.rstrip(b"\n") for line in process.stdout)
        fed.result()
    if process.wait() != 0:
        raise RuntimeError(f"{shlex.join(command)} exited with {process.returncode}. Its message is in the executor's log.")


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("input")
    parser.add_argument("output")
    parser.add_argument("--tripla", default="tripla", help="the command that runs tripla on an executor")
    args, options = parser.parse_known_args()
    command = [*shlex.split(args.tripla), "extract", "--workers", "1", "--no-header", *options]

    spark = SparkSession.builder.appName("tripla").getOrCreate()
    listing = spark.read.load(args.input, format="binaryFile", recursiveFileLookup=True).select("path")
    found = sorted(row.path for row in listing.collect())
    paths = [path for path in found if len(found) == 1 or CONLL_NAME.search(path)]
    if not paths:
        parser.error(f"{args.input} holds no CoNLL file")
    if len(paths) < len(found):
        print(f"Passed over {len(found) - len(paths)} files with other endings.")
    with ThreadPoolExecutor(8) as planners:
        triples = list(planners.map(lambda path: triples_of(spark, path, command), paths))
    spark.sparkContext.union(triples).saveAsTextFile(args.output)


if __name__ == "__main__":
    main()
