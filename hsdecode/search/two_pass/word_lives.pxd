cimport cython

from hsdecode.search.frontier cimport Frontier
from hsdecode.search.viterbi_beam cimport BeamPruning


@cython.final
cdef class Calendar:
    cdef const int[::1] frames, states
    cdef int done

    cdef int next_due(self, int frame) noexcept nogil


cdef class WordLives(BeamPruning):
    cdef Calendar births, deaths
    cdef const int[::1] image, parent
    cdef int[::1] holds

    cdef int prune(self, Frontier frontier, int level, int frame, double best, int room) except -1 nogil
    cdef int settle(self, Calendar calendar, int frame, int change) except -1 nogil
