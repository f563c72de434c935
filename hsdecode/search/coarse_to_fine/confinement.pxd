from hsdecode.search.frontier cimport Frontier
from hsdecode.search.viterbi_beam cimport BeamPruning


cdef class Confinement(BeamPruning):
    cdef const int[::1] first, states
    cdef int[::1] allowed_in

    cdef int prune(self, Frontier frontier, int level, int frame, double best, int room) except -1 nogil
