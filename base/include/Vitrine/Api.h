#pragma once

/// Marks a class or function that a library exports. All its other symbols are hidden.
/// Templates and inline functions need no mark, as each user compiles their own copy.
#define VITRINE_API __attribute__((visibility("default")))
