"""The examples of docs/grammars.md."""

import json
import re
from pathlib import Path

MANUAL = (Path(__file__).parents[2] / "docs/grammars.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def test_the_first_example_means_what_its_table_says(load):
    grammar = load(examples("yaml")[0])
    rows = re.findall(r"^\| ([a-z ]+) \| `(\w+)` \| `(\{.*\})` \|$", MANUAL, re.MULTILINE)
    assert len(rows) == 3
    for text, intent, slots in rows:
        assert grammar.interpret(text.split()) == (intent, json.loads(slots))


def test_the_example_of_pronunciations(load):
    assert len(load(examples("yaml")[1]).pronunciations["tomato"]) == 4


def test_the_jsgf_example(load):
    meaning = load(examples("jsgf")[0], "lights.gram").interpret(["turn", "on", "lounge", "light"])
    assert meaning == ("switch", {"state": "on", "room": "living_room"})
