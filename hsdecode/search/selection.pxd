cdef double select(double[::1] values, int rank) except? -1 nogil
