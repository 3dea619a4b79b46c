"""Writes the vectors of a spaCy model as OUTPUT.vec and OUTPUT.nearest.tsv, for `tripla train parser`.

Usage: python export-vectors.py MODEL OUTPUT [TEXT.gz...]
The 20,000 words that are commonest in the texts keep their vectors, or the model's first 20,000 if no text is given.
Every other word borrows the closest of them.
"""
import collections, gzip, re, sys
import numpy, spacy

ROWS = 20_000
model, output, *texts = sys.argv[1:]
vocabulary = spacy.load(model).vocab
rows = {vocabulary.strings[key]: row for key, row in vocabulary.vectors.key2row.items()}
counts = collections.Counter(word for path in texts for line in gzip.open(path, "rt") for word in re.findall(r"n't|'\w+|\w+(?=n't)|\w+|\S", line))
# A word that is missing is looked up in lower case, so a spelling with capitals is kept only where it is a usual one.
usual = lambda word: counts[word] or word.islower() and word.isalpha() or word.istitle() and word.isalpha()
words = sorted((word for word in rows if word.split() == [word] and (not texts or usual(word))), key=lambda word: -counts[word])
kept = {}
for word in words:
    if len(kept) < ROWS:
        kept.setdefault(rows[word], word)
data = vocabulary.vectors.data
lenders = data[list(kept)] / numpy.linalg.norm(data[list(kept)], axis=1, keepdims=True).clip(1e-9)
closest = dict(kept)
names = list(kept.values())
others = sorted({rows[word] for word in words} - kept.keys())
for start in range(0, len(others), 2000):
    part = others[start : start + 2000]
    closest.update(zip(part, (names[i] for i in (data[part] @ lenders.T).argmax(1))))
with open(f"{output}.vec", "w") as file:
    file.writelines(" ".join([word, *(f"{x:.2f}" for x in data[row])]) + "\n" for row, word in kept.items())
with open(f"{output}.nearest.tsv", "w") as file:
    file.writelines(f"{word}\t{closest[rows[word]]}\n" for word in words if closest[rows[word]] != word)
