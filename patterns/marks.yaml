# Punctuation, in any language. A token made only of other punctuation marks counts as Plain.
# A hyphen is Plain: tokenisers split it off "fume-filled" more often than writers use it for a dash.
Comma: [","]
Colon: [":", ";"]
Dash: ["--", "---", "–", "—", "―"]
Question: ["?", "??", "???", "?!", "!?"]
OpenBracket: ["(", "[", "{", "-LRB-", "-LSB-", "-LCB-"]
CloseBracket: [")", "]", "}", "-RRB-", "-RSB-", "-RCB-"]
OpenQuote: ["«", "“", "‘", "„", "``", "`"]
CloseQuote: ["»", "”", "’", "''"]
Quote: ['"', "'"]
# Unicode calls these punctuation, but they are read as words.
Symbol: ["%", "‰", "&", "#", "§", "@"]
