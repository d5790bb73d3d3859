#pragma once

// The fight loop is a few large functions, each with all that it calls inlined, up to the next one or to what is rare.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
// Flattened and instrumented, it would take minutes to compile.
#define BUFFSMITH_HOT
#define BUFFSMITH_APART
#elif defined(_MSC_VER)
#define BUFFSMITH_HOT [[msvc::flatten]] [[msvc::noinline]]
#define BUFFSMITH_APART [[msvc::noinline]]
#else
#define BUFFSMITH_HOT [[gnu::flatten, gnu::noinline]]
#define BUFFSMITH_APART [[gnu::noinline]]
#endif
