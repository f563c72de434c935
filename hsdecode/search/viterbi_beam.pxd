from hsdecode.search.arc_table cimport ArcTable
from hsdecode.search.backtrace cimport Backtrace
from hsdecode.search.frontier cimport Frontier
from hsdecode.search.heap cimport Heap


cdef class BeamPruning:
    cdef double[3] beams
    cdef bint sheds
    cdef readonly int stored

    cdef int begin(self, Frontier nodes) except -1 nogil
    cdef int prune(self, Frontier frontier, int level, int frame, double best, int room) except -1 nogil


cdef class TokenPassing:
    cdef ArcTable emitting, silent
    cdef const int[::1] word_of_state
    cdef int start, final
    cdef int direction  # 1 takes the frames in order, -1 last first
    cdef BeamPruning pruning
    cdef Backtrace backtrace
    cdef Frontier even_phones, odd_phones  # each frame's HMM states start from the other's
    cdef Frontier words, nodes
    cdef Heap waiting
    cdef int budget, peak, next_reclaim

    cpdef run(self, const float[:, ::1] scores)
    cdef int step(self, Frontier earlier, Frontier phones, const float[::1] scores, int frame) except -1 nogil
    cdef int prune(self, Frontier frontier, int level, int frame, double best) except -1 nogil
    cdef int reclaim(self, Frontier phones) except -1 nogil
    cdef int free_slots(self) noexcept nogil
    cdef bint overflowed(self) noexcept nogil
