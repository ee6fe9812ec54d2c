#pragma once

#include <cstdio>

// What Linux offers to keep a reader that goes wrong from doing harm. Other systems, and VITRINE_PORTABLE, do without.
namespace Vitrine::Confinement {

[[nodiscard]] bool isRunByHand();
/// The process ends with the one that waits for it, and leaves no core file.
void tieToParent();
/// The stream for answers. What is printed from now on goes to the error stream.
[[nodiscard]] std::FILE *takeOutput();
/// A damaged count can ask for all of the machine's memory. No real file needs a thousand times its size.
void allowMemoryFor(size_t bytesRead);

} // namespace Vitrine::Confinement
