{"format":"tripla-confidence","version":1,"profiles":{"standard":{},"relational":{},"clausal":{},"minimal":{},"exhaustive":{}}}
