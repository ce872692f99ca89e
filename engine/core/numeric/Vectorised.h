#pragma once

#include <utility>

namespace tymbal {

template <class Loop, class Call = decltype(&Loop::operator())>
class Vectorised;

/// A lambda with a hot loop. On x86-64 it is compiled for AVX2 as well, with all that it calls, and each call takes the
/// version that the processor can run. Neither fuses multiplications with additions, so both give the same numbers.
template <class Loop, class Result, class... Arguments>
class Vectorised<Loop, Result (Loop::*)(Arguments...) const> {
public:
    constexpr explicit(false) Vectorised(Loop loop) : m_loop(loop) {}

    Result operator()(Arguments... arguments) const
    {
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx2"))
            return withAvx2(m_loop, std::forward<Arguments>(arguments)...);
#endif
        return plainly(m_loop, std::forward<Arguments>(arguments)...);
    }

private:
#ifdef __x86_64__
    [[gnu::target("avx2"), gnu::flatten]] static Result withAvx2(Loop loop, Arguments... arguments)
    {
        return loop(std::forward<Arguments>(arguments)...);
    }
#endif

    [[gnu::noinline]] static Result plainly(Loop loop, Arguments... arguments)
    {
        return loop(std::forward<Arguments>(arguments)...);
    }

    Loop m_loop;
};

template <class Loop>
Vectorised(Loop) -> Vectorised<Loop>;

} // namespace tymbal
