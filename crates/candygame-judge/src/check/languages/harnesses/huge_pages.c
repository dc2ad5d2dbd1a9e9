// Linked into C and C++ programs. Many clear a table of 200 MB at each start, and then spend
// nearly all of a short row's time in page faults. Huge pages need 512 times fewer.
#ifdef __linux__
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

// The linker's names for the two ends of the static variables that start as zero.
extern char __bss_start[], _end[];

__attribute__((constructor(101))) static void candygame_ask_for_huge_pages(void) {
    const uintptr_t page = 2 << 20;
    const uintptr_t start = ((uintptr_t)__bss_start / page + 1) * page, end = (uintptr_t)_end;
    if (getenv("CANDYGAME_HUGE_PAGES") && start + page < end) madvise((void*)start, end - start, MADV_HUGEPAGE);
}
#endif
