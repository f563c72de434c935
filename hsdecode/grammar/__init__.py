"""The sentence level: grammars, and the word graphs that they compile to."""
