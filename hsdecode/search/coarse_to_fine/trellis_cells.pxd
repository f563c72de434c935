cimport cython

cdef struct Cell:
    int cluster
    float bound  # the frame's best acoustic score in any of the cluster's states
    int children  # the first of the cells that it was shattered into; 0 while it is whole
    int last_won  # where, among its stage's edges, its best edge last stood


@cython.final
cdef class TrellisCells:
    cdef const float[:, ::1] scores
    cdef const int[::1] first_child, first_column, columns
    cdef Cell[::1] all
    cdef int[::1] stage  # [cell]; kept apart, since every pass reads all of it
    cdef int[::1] width  # [stage]: its whole cells
    cdef readonly int size

    cdef int add(self, int cluster, int stage) except -1 nogil
    cdef int child_count(self, int cell) noexcept nogil
    cdef int shatter(self, int cell) except -1 nogil
