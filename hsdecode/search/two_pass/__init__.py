"""Forward-backward and progressive search: a cheap pass over a pooled model guides a detailed one."""
