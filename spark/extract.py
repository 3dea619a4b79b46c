"""Extracts triples on Apache Spark, with `tripla` installed on every executor.

    spark-submit extract.py INPUT OUTPUT [--tripla COMMAND] [options of `tripla extract`]

INPUT is a file, a folder or a glob on any file system that Spark reads. OUTPUT is a new folder of part files.
"""

import argparse
import contextlib
import itertools
import json
import re
import shlex
import subprocess
import uuid
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from pyspark.sql import SparkSession
from pyspark.sql.functions import col

ENDINGS = {
    "conllu": "conll conllu conllx conllup",
    "text": "txt text",
    "markdown": "md markdown mdown mkd",
    "html": "html htm xhtml",
    "jsonl": "jsonl ndjson jsonlines json",
    "csv": "csv tsv tab",
}
FORMAT_OF = {ending: name for name, endings in ENDINGS.items() for ending in endings.split()}

# Spark hides a file whose name starts with _ or a dot, and takes the other marks for a glob.
AWKWARD_PATH = re.compile(r"/[_.][^/]*$|[\[\]{}*?\\]")
# How many lines of a file are read to choose where it is split.
HEAD_LINES = 2000

SENTENCE_ID = re.compile(rb'^(#\s*sent_id\b|<s\b[^>]*\bid=")', re.MULTILINE)
WORD_LINE = re.compile(rb"^\d", re.MULTILINE)
AFTER_SENTENCE = re.compile(rb"(?<=\n)(\r?\n)")


def list_files(spark, pattern):
    """The URL of each file, in the order of a direct run. A name is a glob only if no such file exists."""
    path = spark._jvm.org.apache.hadoop.fs.Path(pattern)
    system = path.getFileSystem(spark._jsc.hadoopConfiguration())

    def walk(statuses):
        for status in statuses:
            if status.isDirectory():
                children = {child.getPath().getName(): child for child in system.listStatus(status.getPath())}
                yield from walk(children[name] for name in sorted(children) if not name.startswith("."))
            else:
                yield status.getPath().toString()

    return list(walk([system.getFileStatus(path)] if system.exists(path) else system.globStatus(path) or []))


def format_of(path):
    return FORMAT_OF.get(path.lower().removesuffix(".gz").rpartition(".")[2])


def records(spark, path, **options):
    """The parts of a file as bytes, since Spark's strings would hide invalid UTF-8 from tripla."""
    reader = spark.read
    if AWKWARD_PATH.search(path):
        # Hadoop's view file system gives the file a plain name, without copying it.
        view, name = uuid.uuid4().hex, "input.gz" if path.lower().endswith(".gz") else "input"
        target = spark._jvm.org.apache.hadoop.fs.Path(path).toUri().toASCIIString()
        reader = reader.option(f"fs.viewfs.mounttable.{view}.link./{name}", target)
        path = f"viewfs://{view}/{name}"
    return reader.text(path, **options).select(col("value").cast("binary"))


def split(spark, path, **options):
    return records(spark, path, **options).rdd.map(lambda row: bytes(row[0]))


def head_of(spark, path):
    return [bytes(row[0]) for row in records(spark, path, lineSep="\n").head(HEAD_LINES)]


def with_start(parts, count, rewrite):
    """Rewrites each partition, knowing how much of what `count` counts came before it."""
    totals = parts.mapPartitions(lambda part: [sum(map(count, part))]).collect()
    starts = [0, *itertools.accumulate(totals)]
    return parts.mapPartitionsWithIndex(lambda index, part: rewrite(part, starts[index]))


def count_sentences(record):
    return sum(1 for block in AFTER_SENTENCE.split(record) if WORD_LINE.search(block))


def numbered(part, number):
    """Gives each sentence without an id its number in the file, since tripla would count from 1 in each partition."""
    for block in itertools.chain.from_iterable(map(AFTER_SENTENCE.split, part)):
        first_word = WORD_LINE.search(block)
        if first_word:
            number += 1
            if not SENTENCE_ID.search(block):
                block = b"%b# sent_id = %d\n%b" % (block[: first_word.start()], number, block[first_word.start() :])
        yield block


def preceded(opening, part):
    """An empty partition stays empty."""
    for first in itertools.islice(part, 1):
        yield from itertools.chain(opening, [first], part)


def conll_parts(spark, path, whole_documents):
    head = head_of(spark, path)
    documents = sum(line.startswith(b"# newdoc") for line in head)
    if documents > (0 if whole_documents else 1):
        # The split takes the mark away, so what follows it is told by how it starts.
        parts = split(spark, path, lineSep="\n# newdoc").map(
            lambda text: (b"# newdoc" if re.match(rb"\r?\n|[ \t]+(id\b|\r?\n)", text) else b"") + text + b"\n"
        )
    elif whole_documents:
        return split(spark, path, wholetext=True)
    elif any(line.startswith(b"</s>") for line in head):
        # PALAVRAS leaves a blank line between the tag that holds a sentence's id and its words.
        parts = split(spark, path, lineSep="</s>").map(lambda text: text + b"</s>")
    else:
        blank_line = "\n\r\n" if head and head[0].endswith(b"\r") else "\n\n"
        parts = split(spark, path, lineSep=blank_line).map(lambda text: text + b"\n\n")
    parts = parts.filter(lambda text: text.strip() not in (b"", b"</s>"))
    if not any(SENTENCE_ID.match(line) for line in head):
        parts = with_start(parts, count_sentences, numbered)
    columns = [line + b"\n" for line in head if line.startswith(b"# global.columns")]
    return parts.mapPartitions(partial(preceded, columns))


def with_ids(part, start):
    """Gives each record without an id its number in the file, as a direct run does."""
    for number, line in enumerate(part, start + 1):
        # tripla reports a line that is not a JSON object.
        with contextlib.suppress(ValueError, AttributeError):
            record = json.loads(line)
            if all(value in (None, "") for key, value in record.items() if key.lower() == "id"):
                fields = {key: value for key, value in record.items() if key.lower() != "id"}
                line = json.dumps({**fields, "id": number}).encode()
        yield line + b"\n"


def parts_of(spark, path, kind, whole_documents):
    """A file's bytes, in partitions that tripla can read alone. Only parses and JSON lines can be split safely."""
    if kind == "conllu":
        return conll_parts(spark, path, whole_documents)
    if kind == "jsonl":
        first = next((line.strip() for line in head_of(spark, path) if line.strip()), b"")
        if first.startswith(b"{") and first.endswith(b"}"):
            return with_start(split(spark, path, lineSep="\n").filter(bytes.strip), lambda _: 1, with_ids)
    return split(spark, path, wholetext=True).filter(bytes.strip)


def pipe(command, pieces):
    """Unlike RDD.pipe, this keeps the bytes and the environment, and starts nothing for an empty partition."""
    first = next(pieces, None)
    if first is None:
        return
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def feed():
        # If tripla stops reading, its exit status tells why.
        with contextlib.suppress(BrokenPipeError), process.stdin:
            process.stdin.writelines(itertools.chain([first], pieces))

    with ThreadPoolExecutor(1) as feeder, process.stdout:
        fed = feeder.submit(feed)
        yield from (line.rstrip(b"\n") for line in process.stdout)
        fed.result()
    if process.wait() != 0:
        raise RuntimeError(f"{shlex.join(command)} exited with {process.returncode}. Its message is in the executor's log.")


def argument_parser(description):
    parser = argparse.ArgumentParser(description=description, allow_abbrev=False)
    parser.add_argument("input")
    parser.add_argument("output")
    parser.add_argument("--tripla", type=shlex.split, default="tripla", help="the command that runs tripla")
    parser.add_argument("--from", dest="kind", choices=ENDINGS, help="the input's format (default: by its ending)")
    parser.add_argument("--text", action="store_true", help="the input is text, not parses")
    return parser


def run_on_parts(spark, args, command, whole_documents):
    """The lines that the command writes for each partition, in the order of the input. No partition mixes files."""
    found = list_files(spark, args.input)
    endings = {format_of(path) for path in found}
    # As in a direct run, text beside parses is taken for a README or a licence.
    usual = {"conllu"} if "conllu" in endings and not args.text else set(ENDINGS) - {"conllu"}
    wanted = {args.kind} if args.kind else usual
    paths = [path for path in found if len(found) == 1 or format_of(path) in wanted]
    if not paths:
        raise SystemExit(f"{args.input} holds no file that tripla reads.")
    if len(paths) < len(found):
        print(f"Passed over {len(found) - len(paths)} files with other endings.")

    def lines_of(path):
        kind = args.kind or format_of(path) or ("text" if args.text else "conllu")
        named = [*command, "--workers", "1", "--stdin-name", path, "--from", kind]
        return parts_of(spark, path, kind, whole_documents).mapPartitions(partial(pipe, named))

    with ThreadPoolExecutor(8) as planners:
        return spark.sparkContext.union(list(planners.map(lines_of, paths)))


def main():
    args, options = argument_parser(__doc__).parse_known_args()
    spark = SparkSession.builder.appName("tripla extract").getOrCreate()
    command = [*args.tripla, "extract", "--no-header", *options]
    whole_documents = any(option.split("=")[0] in ("--resolve", "--entities", "--between") for option in options)
    run_on_parts(spark, args, command, whole_documents).saveAsTextFile(args.output)


if __name__ == "__main__":
    main()
