"""Parses a text with spaCy, finds its entities, or both, a paragraph to a document, and prints what that cost as JSON."""

import json
import re
import resource
import sys
import time

import spacy

task, path, clock_name = sys.argv[1:]
clock = time.process_time if clock_name == "cpu" else time.perf_counter
# This pipeline's NER has its own token vectors, so it needs no other component.
components = {"parse": {"exclude": ["ner"]}, "entities": {"enable": ["ner"]}, "both": {}}
nlp = spacy.load("pt_core_news_md", **components[task])
with open(path, encoding="utf-8") as file:
    paragraphs = file.read().split("\n\n")

# Of the batch sizes 8, 32, 128 and 1,000, this one was the fastest.
start = clock()
for document in nlp.pipe(paragraphs, batch_size=32):
    pass
seconds = clock() - start

try:
    # On Linux, ru_maxrss starts from that of the parent process.
    with open("/proc/self/status") as status:
        peak = int(re.search(r"VmHWM:\s*(\d+)", status.read())[1]) * 1024
except FileNotFoundError:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(json.dumps({"working": seconds, "cpu": time.process_time(), "peakMegabytes": peak / 1e6}))
