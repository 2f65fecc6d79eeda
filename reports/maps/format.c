/* The table of map formats. */
#include "base/fail.h"
#include "maps/writers.h"

static const struct {
    const char *name;
    map_writer_f *write;
} formats[REPORT_FORMAT_COUNT] = {
    [REPORT_TEXT] = {"text", write_text_map},
    [REPORT_JSON] = {"json", write_json_map},
    [REPORT_CSV] = {"csv", write_csv_map},
};

enum rp_status report_format_parse(const char *name, enum report_format *out,
                                   struct rp_error *error)
{
    for (enum report_format format = 0; format < REPORT_FORMAT_COUNT; format++) {
        if (formats[format].name && rp_span_is(rp_span_of(name), formats[format].name)) {
            *out = format;
            return RP_OK;
        }
    }
    return rp_fail(error, RP_ERR_USAGE, "unknown format '%.100s': choose " REPORT_FORMAT_NAMES,
                   name);
}

enum rp_status report_map(FILE *out, enum report_format format,
                          const struct report_placement *placement, struct rp_error *error)
{
    if (placement->map->plan.display_map == RP_YES)
        RP_TRY(report_display_map(stderr, placement->map, error));

    struct sink sink = {.stream = out};
    const enum rp_status status = formats[format].write(&sink, placement, error);
    if (status != RP_OK) {
        sink_discard(&sink);
        return status;
    }
    return sink_finish(&sink, error);
}
