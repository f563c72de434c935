cimport cython

cdef struct Record:
    unsigned long long history
    int previous
    int state
    int frame
    int new_number


@cython.final
cdef class Backtrace:
    cdef Record[::1] records
    cdef readonly int size

    cdef int add(self, int previous, int state, int word, int frame) except -1 nogil
    cdef int unmark(self) except -1 nogil
    cdef int compact(self) except -1 nogil
