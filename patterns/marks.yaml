# Punctuation, in any language. A token made only of other punctuation marks counts as Plain.
# A hyphen is Plain, since tokenisers split it off "fume-filled". With a space on each side it counts as a Dash.
Plain: ["−"]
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
# Right before a number these are a part of it: "-250", ".5".
Sign: ["-", "−", "–", "."]
