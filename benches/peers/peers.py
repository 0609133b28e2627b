"""Runs one Python peer on a file of edges, and prints its answer, time and peak memory as JSON."""

import json
import resource
import sys
import time

import numpy as np
import s_gd2
import scipy.sparse as sparse
import scipy.sparse.linalg as linalg

method, path = sys.argv[1:]
edges = np.fromfile(path, dtype=np.int32).reshape(-1, 2)
order = int(edges.max()) + 1


def peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1.024e-3


before = peak()
if method == "stress":
    began = time.perf_counter()
    positions = s_gd2.layout_sparse(edges[:, 0].copy(), edges[:, 1].copy(), 200, random_seed=1)
    elapsed = time.perf_counter() - began
    answer = positions.ravel().tolist()
else:
    # The mean from the first vertex to the last. Building the matrix is not timed.
    half = sparse.coo_array((np.ones(len(edges)), edges.T), shape=(order, order))
    adjacency = (half + half.T).tocsr()
    degrees = adjacency.sum(axis=1)
    matrix = (sparse.diags_array(degrees) - adjacency).tocsr()[:-1, :-1]
    matrix = matrix.tocsc() if method == "direct" else matrix
    began = time.perf_counter()
    means = linalg.spsolve(matrix, degrees[:-1]) if method == "direct" else linalg.cg(matrix, degrees[:-1], rtol=1e-9)[0]
    elapsed = time.perf_counter() - began
    answer = means[0]

print(json.dumps({"answer": answer, "ms": elapsed * 1e3, "mb": peak() - before}))
