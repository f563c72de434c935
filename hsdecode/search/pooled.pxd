from hsdecode.search.frontier cimport Frontier
from hsdecode.search.viterbi_beam cimport TokenPassing

cdef int pool_frame(const int[:, ::1] pools, const float[::1] scores, float[::1] pooled_scores) except -1 nogil


cdef class PooledPass(TokenPassing):
    cdef const int[:, ::1] pools
    cdef float[::1] pooled_scores

    cdef int step(self, Frontier earlier, Frontier phones, const float[::1] scores, int frame) except -1 nogil
