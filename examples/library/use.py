"""Calls Go from Python. The argument is the library, by default ./libexample.so."""

import ctypes
import sys
from concurrent.futures import ThreadPoolExecutor

go = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else "./libexample.so")
go.CountPrimes.argtypes, go.CountPrimes.restype = [ctypes.c_longlong], ctypes.c_longlong
go.Greet.argtypes, go.Greet.restype = [ctypes.c_char_p], ctypes.c_void_p
go.Release.argtypes, go.Release.restype = [ctypes.c_void_p], None

greeting = go.Greet("Python".encode())
print(ctypes.string_at(greeting).decode())
go.Release(greeting)

print("2 + 3 =", go.Add(2, 3))

# ctypes lets other threads run during a call.
limits = [10, 1000, 100_000]
with ThreadPoolExecutor() as pool:
    for limit, count in zip(limits, pool.map(go.CountPrimes, limits)):
        print(count, "primes below", limit)
