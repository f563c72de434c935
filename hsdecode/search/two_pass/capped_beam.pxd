from hsdecode.search.frontier cimport Frontier
from hsdecode.search.viterbi_beam cimport BeamPruning


cdef class CappedBeam(BeamPruning):
    cdef int limit

    cdef int prune(self, Frontier frontier, int level, int frame, double best, int room) except -1 nogil
