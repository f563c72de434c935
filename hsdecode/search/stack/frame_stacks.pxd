cimport cython

from hsdecode.search.backtrace cimport Backtrace
from hsdecode.search.frontier cimport Frontier
from hsdecode.search.tokens cimport Token
from hsdecode.search.heap cimport Heap


@cython.final
cdef class FrameStacks:
    cdef Frontier entries
    cdef Heap filled
    cdef Backtrace backtrace
    cdef Token[::1] extended
    cdef int node_count, first_frame

    cdef int begin(self, int first_frame) except -1 nogil
    cdef int push(self, int frame, int node, Frontier words, int cell, int word, double gain) except -1 nogil
    cdef int take(self, int frame, Frontier nodes) except -1 nogil
