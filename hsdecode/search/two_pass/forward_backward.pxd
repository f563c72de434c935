from hsdecode.search.arc_table cimport ArcTable
from hsdecode.search.two_pass.forward_scores cimport ForwardScores
from hsdecode.search.frontier cimport Frontier
from hsdecode.search.viterbi_beam cimport TokenPassing


cdef class BackwardPass(TokenPassing):
    cdef ArcTable into_words
    cdef ForwardScores forward
    cdef const int[::1] image

    cdef int step(self, Frontier later, Frontier phones, const float[::1] scores, int frame) except -1 nogil
    cdef int advance(self, Frontier source, Frontier target, ArcTable table, const float[::1] scores) except -1 nogil
    cdef int prune_guided(self, Frontier frontier, int level, int frame) except -1 nogil
