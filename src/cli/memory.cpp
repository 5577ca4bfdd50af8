#include "cli/memory.hpp"

#ifdef INQUEST_MIMALLOC
#include <mimalloc.h>
#else
#include <malloc.h>
#endif

namespace inquest::cli {

void release_free_memory() {
#ifdef INQUEST_MIMALLOC
    mi_collect(true);
#else
    malloc_trim(0);
#endif
}

}  // namespace inquest::cli
