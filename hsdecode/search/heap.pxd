cimport cython

cdef struct Entry:
    double priority
    int item


@cython.final
cdef class Heap:
    cdef Entry[::1] entries
    cdef readonly int size

    cdef int push(self, double priority, int item) except -1 nogil
    cdef int pop(self) except -1 nogil
