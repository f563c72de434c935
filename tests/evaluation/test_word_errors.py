import random

from external import needs, sclite_edits

from hsdecode.evaluation.edit_distance import count_edits
from hsdecode.evaluation.word_errors import count_errors


@needs("sctk")
def test_every_count_agrees_with_sclite(tmp_path):
    chance = random.Random(0)
    ids = [f"s_{number}" for number in range(3000)]
    sides = {}
    for side in ("ref", "hyp"):
        sides[side] = {name: chance.choices("abcde", k=chance.randint(0, 14)) for name in ids}
        (tmp_path / side).write_text("".join(f"{' '.join(sides[side][name])} ({name})\n" for name in ids))
    expected = sclite_edits("-r", tmp_path / "ref", "trn", "-h", tmp_path / "hyp", "trn", "-i", "spu_id")
    assert {name: count_edits(sides["ref"][name], sides["hyp"][name]) for name in ids} == expected


def test_a_deletion_and_an_insertion_cost_less_than_two_substitutions():
    assert count_edits(["a", "b"], ["b", "c"]) == (0, 1, 1)


def test_a_missing_recording_counts_as_deleted():
    references = {"a": ["one", "two"], "b": ["three"], "c": ["four"], "quiet": []}
    counts = count_errors(references, {"b": ["three"], "c": ["five", "six"], "quiet": [], "extra": ["oh"]})
    assert (counts.substitutions, counts.deletions, counts.insertions) == (1, 2, 1)
    assert (counts.word_error, counts.sentence_error, counts.missing) == (100, 50, ("a",))
