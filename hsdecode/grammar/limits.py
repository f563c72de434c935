"""How large a grammar may be. Each limit is checked before the work that it bounds."""

MAX_GROUP_DEPTH = 50  # brackets within brackets, in one pattern
MAX_DEPTH = 200  # sequences, choices, repeats and rules within each other
MAX_REPEAT = 1000  # n and m of {n,m}
MAX_STACKED_REPEATS = 5  # x{2}? has two
MAX_WEIGHT = 1e100  # so that sums of weights stay finite
MAX_ARCS = 2_000_000  # with every rule and repeat written out
MAX_FILE_DEPTH = 50  # files that include each other
MAX_PRONUNCIATIONS = 256  # of one word
MAX_PHONES = 200  # in one pronunciation
