cimport cython

from hsdecode.search.arc_table cimport ArcTable
from hsdecode.search.frontier cimport Frontier


@cython.final
cdef class FastMatch:
    cdef ArcTable emitting, silent
    cdef const int[::1] image, parent, word_count
    cdef const int[:, ::1] pools
    cdef const float[:, ::1] scores
    cdef float[:, ::1] pooled
    cdef int[::1] pooled_frame
    cdef const double[::1] envelope
    cdef double beam
    cdef int length
    cdef Frontier even_phones, odd_phones, ends, candidates
    cdef long long[::1] listed_by
    cdef long long matches
    cdef int[::1] made

    cdef bint is_needed(self, int node) noexcept nogil
    cdef int shortlist(self, int node, double score, int first_frame, int horizon) except -1 nogil
    cdef bint lists(self, int state) noexcept nogil

    cdef int step(self, Frontier earlier, Frontier phones, int frame) except -1 nogil
    cdef int pool(self, int frame) except -1 nogil
    cdef int add_to_list(self, Frontier frontier) except -1 nogil
