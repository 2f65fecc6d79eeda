#include "import/readers.h"

/* "$ cat nodes", "[root@head ~]# cat nodes", "head:~> cat nodes" */
static bool is_prompt(struct rp_span line)
{
    for (size_t i = 0; i < line.length && line.data[i] != '='; i++) {
        const char c = line.data[i];
        const bool ends_word = i + 1 == line.length || line.data[i + 1] == ' ';
        if (c == '#')
            return ends_word && (memchr(line.data, '@', i) || memchr(line.data, '~', i));
        if (ends_word && (c == '$' || c == '%' || c == '>'))
            return true;
    }
    return false;
}

bool lines_next(struct lines *lines, struct rp_span *line)
{
    struct rp_span whole;
    while (rp_next_line(&lines->rest, &whole)) {
        lines->number++;
        whole = rp_span_trim(whole);
        struct rp_span comment = whole;
        rp_span_cut(&comment, '#', line);
        *line = rp_span_trim(*line);
        if (line->length && !is_prompt(whole))
            return true;
    }
    return false;
}

uint32_t lines_count(struct rp_span text)
{
    uint32_t count = 0;
    for (struct rp_span line; rp_span_cut(&text, '\n', &line);)
        count++;
    return count;
}
