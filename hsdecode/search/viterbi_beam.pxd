from hsdecode.search.frontier cimport Frontier


cdef class BeamPruning:
    cdef double[3] beams
    cdef bint sheds

    cdef int prune(self, Frontier frontier, int level, int frame, double best, int room) except -1 nogil
