from hsdecode.search.two_pass.capped_beam cimport CappedBeam
from hsdecode.search.frontier cimport Frontier

cdef struct Stored:
    int state
    float score


cdef class ForwardScores(CappedBeam):
    cdef Stored[::1] entries
    cdef int[::1] first
    cdef const int[::1] pool_of_state
    cdef const float[::1] pooled_scores
    cdef float[::1] recalled
    cdef int recalled_frame

    cdef int prune(self, Frontier frontier, int level, int frame, double best, int room) except -1 nogil
    cdef int recall(self, int frame) except -1 nogil
