"""The built-in grammars and the training recipe; installed as `hsdecode.configs`."""
