"""hsdecode: an offline speech decoder for grammars."""
