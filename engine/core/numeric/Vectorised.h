#pragma once

/// Put before a function with a hot loop. On x86-64 it is compiled for AVX2 as well, and the processor picks a version
/// when the program loads. Neither version fuses multiplications with additions, so both give the same numbers.
#if defined(__x86_64__) && defined(__ELF__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define TYMBAL_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define TYMBAL_VECTORISED
#endif
