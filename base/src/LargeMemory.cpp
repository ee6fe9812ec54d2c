#include <Vitrine/LargeMemory.h>

// These are hints, so on other systems, and with VITRINE_PORTABLE, they do nothing.
#if defined(__linux__) && !defined(VITRINE_PORTABLE)
#define VITRINE_HINTS_AT_MEMORY
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <memory>

namespace Vitrine {

void willFill([[maybe_unused]] void *memory, [[maybe_unused]] size_t size) {
#if defined(VITRINE_HINTS_AT_MEMORY) && defined(MADV_HUGEPAGE)
    constexpr size_t worthwhile = size_t(1) << 20;
    if (size >= worthwhile && std::align(size_t(sysconf(_SC_PAGESIZE)), 1, memory, size))
        madvise(memory, size, MADV_HUGEPAGE);
#endif
}

void willFillHeap() {
#if defined(VITRINE_HINTS_AT_MEMORY) && defined(__GLIBC__)
    // The reserve is only address space, but a cap on that would leave other threads too little.
    rlimit cap{};
    if (getrlimit(RLIMIT_AS, &cap) != 0 || cap.rlim_cur != RLIM_INFINITY)
        return;
    constexpr size_t reserve = size_t(1) << 30;
    mallopt(M_ARENA_MAX, 1); // What a decoding thread has freed then serves the renderer.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    if (void *block = std::malloc(reserve)) {
        willFill(block, reserve);
        std::free(block);
    }
#endif
}

} // namespace Vitrine
