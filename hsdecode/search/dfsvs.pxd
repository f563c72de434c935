from hsdecode.search.frontier cimport Frontier
from hsdecode.search.fsvs cimport LimitPruning


cdef class AdaptivePruning(LimitPruning):
    cdef double widest
    cdef int fewest
    cdef double[3] shares

    cdef int prune(self, Frontier frontier, int level, int frame, double best, int room) except -1 nogil
