cimport cython

cdef struct Edge:
    int source  # a cell
    int target
    int arc  # the super-arc
    float gain  # its weight, and the target's bound

cdef struct Slot:
    int first
    int end
    int limit


@cython.final
cdef class StageEdges:
    cdef Edge[::1] edges
    cdef Slot[::1] slots
    cdef int used
    cdef double max_edges

    cdef int replace(self, int stage, Edge[::1] edges) except -1 nogil
