#pragma once

// The fight loop is a few large functions, each with all that it calls inlined, up to the next one or to what is rare.
#ifdef _MSC_VER
#define BUFFSMITH_HOT [[msvc::flatten]] [[msvc::noinline]]
#define BUFFSMITH_APART [[msvc::noinline]]
#else
#define BUFFSMITH_HOT [[gnu::flatten, gnu::noinline]]
#define BUFFSMITH_APART [[gnu::noinline]]
#endif
