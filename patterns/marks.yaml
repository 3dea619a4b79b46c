# Punctuation, in any language. A token made only of other punctuation marks counts as Plain.
Comma: [","]
Colon: [":", ";"]
Dash: ["-", "--", "---", "–", "—", "―"]
Question: ["?", "??", "???", "?!", "!?"]
OpenBracket: ["(", "[", "{", "-LRB-", "-LSB-", "-LCB-"]
CloseBracket: [")", "]", "}", "-RRB-", "-RSB-", "-RCB-"]
OpenQuote: ["«", "“", "‘", "„", "``", "`"]
CloseQuote: ["»", "”", "’", "''"]
Quote: ['"', "'"]
# Unicode calls these punctuation, but they are read as words.
Symbol: ["%", "‰", "&", "#", "§", "@"]
