# A Galician model learns its contractions from its treebank.
{}
