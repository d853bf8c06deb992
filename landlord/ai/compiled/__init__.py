"""The simulator, network and search that Numba compiles. Importing any module here loads Numba."""
