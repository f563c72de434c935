"""What to train on, and how large and long. A recipe file holds the same as YAML."""

from dataclasses import dataclass


@dataclass(frozen=True)
class NetSettings:
    updates: int = 1000
    batch_steps: int = 4096  # 30 ms steps in an update: two minutes of audio
    learning_rate: float = 0.003
    distributions: int = 900  # at most; with little data there are fewer
    width: int = 192
    hidden: int = 512
    depth: int = 8
    compile: bool = False  # torch.compile: faster in a long run, but needs a C++ compiler
