"""Finds entities with spaCy's NER alone, a paragraph to a document, and prints what that cost as JSON."""

import json
import sys
import time

import spacy

path, clock_name = sys.argv[1:]
clock = time.process_time if clock_name == "cpu" else time.perf_counter
# This pipeline's NER has its own token vectors, so it needs no other component.
nlp = spacy.load("pt_core_news_md", enable=["ner"])
with open(path, encoding="utf-8") as file:
    paragraphs = file.read().split("\n\n")

start = clock()
entities = sum(len(document.ents) for document in nlp.pipe(paragraphs, batch_size=32))
print(json.dumps({"seconds": clock() - start, "entities": entities}))
