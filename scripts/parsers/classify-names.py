"""Prints the class that a spaCy model gives each word of a treebank, a sentence a line.

Usage: python classify-names.py MODEL TREEBANK.conllu.gz
"""
import gzip, sys
import spacy
from spacy.tokens import Doc

nlp = spacy.load(sys.argv[1], enable=["ner"])
blocks = gzip.open(sys.argv[2], "rt").read().strip().split("\n\n")
sentences = ([cells[1] for cells in (line.split("\t") for line in block.split("\n")) if cells[0].isdigit()] for block in blocks)
for doc in nlp.pipe(Doc(nlp.vocab, words) for words in sentences):
    print(*(f"{word.ent_iob_}-{word.ent_type_}" for word in doc))
