cimport cython

cdef struct Arc:
    int target
    int column
    float weight


@cython.final
cdef class ArcTable:
    cdef const int[::1] first
    cdef Arc[::1] arcs
