from hsdecode.search.frontier cimport Frontier
from hsdecode.search.viterbi_beam cimport BeamPruning


cdef class LimitPruning(BeamPruning):
    cdef double[3] limits
    cdef int frames

    cdef int limit(self, int level, int alive) except -1 nogil
    cdef int prune(self, Frontier frontier, int level, int frame, double best, int room) except -1 nogil
