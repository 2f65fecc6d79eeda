/* Asks for each of the job's TM ids with one request outstanding, as a baseline for discovery. */
#include <stdlib.h>

#include <tm.h>

int main(void)
{
    struct tm_roots roots;
    tm_node_id *ids;
    int count, error = TM_SUCCESS;
    if (tm_init(NULL, &roots) != TM_SUCCESS || tm_nodeinfo(&ids, &count) != TM_SUCCESS)
        return EXIT_FAILURE;
    for (int i = 0; i < count && error == TM_SUCCESS; i++) {
        char reply[1024];
        tm_event_t event;
        if (tm_rescinfo(ids[i], reply, sizeof reply, &event) != TM_SUCCESS ||
            tm_poll(TM_NULL_EVENT, &event, 1, &error) != TM_SUCCESS)
            error = TM_ESYSTEM;
    }
    free(ids);
    tm_finalize();
    return error == TM_SUCCESS ? EXIT_SUCCESS : EXIT_FAILURE;
}
