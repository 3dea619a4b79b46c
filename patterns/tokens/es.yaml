# A Spanish model learns its contractions from its treebank.
{}
