"""The embedded model and sample recordings; installed as `hsdecode.data`."""
