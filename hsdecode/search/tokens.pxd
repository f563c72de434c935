# The records of a Frontier.

cdef struct Token:  # a hypothesis
    double score
    int record  # its last word end, in the Backtrace

cdef struct Cell:  # a live state
    int state
    int count  # of its tokens

cdef struct Sighting:  # a word history that a merge has met
    unsigned long long history
    long long merge
