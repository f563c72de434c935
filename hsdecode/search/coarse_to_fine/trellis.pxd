cimport cython

from hsdecode.search.arc_table cimport ArcTable
from hsdecode.search.coarse_to_fine.stage_edges cimport Edge, StageEdges
from hsdecode.search.coarse_to_fine.trellis_cells cimport TrellisCells


@cython.final
cdef class Trellis:
    cdef const float[::1] weight
    cdef const int[:, ::1] between_roots
    cdef ArcTable source_parts, target_parts
    cdef int stages
    cdef readonly TrellisCells cells
    cdef StageEdges store
    cdef Edge[::1] draft  # a stage's new edges, while they are made
    cdef int draft_size
    cdef unsigned char[::1] shattered  # [stage]: whether it has cells that still lack their edges
    cdef int first_stale  # the first stage that has changed since `decode`
    cdef double[::1] forward  # [cell]: the best score from the origin up to and including it
    cdef double[::1] backward  # [cell]: the best score of the rest of a path
    cdef int[::1] visits  # [stage]: its whole cells, summed over all sweeps
    cdef readonly long long work  # cells and edges, summed over all sweeps

    cdef int lay_roots(self, int all_states, int all_nodes) except -1
    cdef int join(self, int source, int target) except -1 nogil
    cdef int predecessor(self, int cell) except -1 nogil
    cdef int shatter(self, int cell) except -1 nogil
    cdef int rewire(self) except -1 nogil
    cdef inline int redraft(self, int index) except -1 nogil
    cdef inline int lead_to(self, int source, int target, int arc) except -1 nogil
    cdef inline int add_edge(self, int source, int target, int arc, float gain) except -1 nogil
    cdef int grow_draft(self) except -1 nogil
    cdef int adopt_draft(self, int stage) except -1 nogil
    cdef int count_visit(self, int stage) except -1 nogil
