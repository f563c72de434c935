cimport cython

from hsdecode.search.arc_table cimport ArcTable
from hsdecode.search.backtrace cimport Backtrace
from hsdecode.search.heap cimport Heap
from hsdecode.search.tokens cimport Cell, Sighting, Token


@cython.final
cdef class Frontier:
    cdef Cell[::1] cells
    cdef Token[:, ::1] tokens
    cdef int[::1] cell_of_state
    cdef int cell_count, size, made, width, room
    cdef double best, cutoff
    cdef bint sheds, overflowed
    cdef Backtrace backtrace
    cdef Token[::1] merged
    cdef Sighting[::1] sightings
    cdef long long merges
    cdef double[::1] ranking

    cdef int begin(self, double cutoff, int room) except -1 nogil
    cdef int clear(self) except -1 nogil
    cdef int find(self, int state) except -2 nogil
    cdef int start_at(self, int state) except -1 nogil
    cdef int emit(self, Frontier source, ArcTable table, const float[::1] frame, double beam) except -1 nogil
    cdef int follow(self, Frontier source, ArcTable table) except -1 nogil
    cdef int close(self, ArcTable table, Heap waiting, int direction) except -1 nogil
    cdef int record_ends(self, const int[::1] word, int frame) except -1 nogil
    cdef int keep_above(self, double cutoff, int ties) except -1 nogil
    cdef int keep_best(self, int limit) except -1 nogil
    cdef int reclaim_with(self, Frontier other) except -1 nogil
    cdef int mark_records(self) except -1 nogil
    cdef int renumber_records(self) except -1 nogil

    cdef int offer(self, int state, const Token* tokens, int count, double gain) except -1 nogil
    cdef int merge(self, int cell, const Token* tokens, int count, double gain) except -1 nogil
    cdef bint lines_up(self, const Token* own, const Token* tokens, int count) noexcept nogil
    cdef int merge_by_rank(self, int cell, const Token* tokens, int count, double gain) except -1 nogil
    cdef int is_first_sighting(self, int record) except -1 nogil
    cdef int count_new(self, int tokens) except -1 nogil
    cdef int reserve_cell(self) except -1 nogil
