from hsdecode.search.arc_table cimport ArcTable
from hsdecode.search.frontier cimport Frontier
from hsdecode.search.heap cimport Heap
from hsdecode.search.viterbi_beam cimport BeamPruning

cdef struct Node:
    int state
    int frame
    double score

cdef struct Link:
    int source
    int target
    int state
    int word
    double score


cdef class LatticeRecorder(BeamPruning):
    cdef BeamPruning policy
    cdef ArcTable silent
    cdef const int[::1] word_of_state
    cdef int final
    cdef Node[::1] nodes
    cdef Link[::1] links
    cdef int node_count, link_count, first_open_link
    cdef Heap by_state

    cdef int begin(self, Frontier nodes) except -1 nogil
    cdef int prune(self, Frontier frontier, int level, int frame, double best, int room) except -1 nogil
    cdef int open_links(self, Frontier words) except -1 nogil
    cdef int add_nodes(self, Frontier frontier, int frame) except -1 nogil
    cdef int close_links(self, Frontier frontier) except -1 nogil
    cdef int add_wordless_links(self, Frontier frontier, int first_node) except -1 nogil
    cdef int add_link(self, int source, int target, int state, double score) except -1 nogil


cdef int node_of(Frontier frontier, int cell) noexcept nogil
