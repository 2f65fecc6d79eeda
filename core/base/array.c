#include "base/array.h"

#include <stdlib.h>

enum { SMALLEST_CAPACITY = 8 };

void *rp_array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    size_t larger = *capacity ? 2 * *capacity : SMALLEST_CAPACITY;
    if (larger < needed)
        larger = needed;
    void *grown = reallocarray(items, larger, item_size);
    if (!grown)
        return items;
    *capacity = larger;
    return grown;
}
