#include "shell.h"

#include "base/fail.h"

static bool is_continuation(const char *at)
{
    return at[0] == '\\' && at[1] == '\n';
}

static bool is_escape(const char *at, char quote)
{
    if (at[0] != '\\' || at[1] == '\0' || quote == '\'')
        return false;
    return quote != '"' || strchr("\"\\$`\n", at[1]);
}

/* Copies one word without its quotes, and moves both cursors past it. False if a quote is open. */
static bool take_word(const char **in, char **out)
{
    const char *at = *in;
    char quote = '\0';
    for (; *at && (quote || !rp_is_space(*at)); at++) {
        if (is_escape(at, quote)) {
            if (*++at != '\n')
                *(*out)++ = *at;
        } else if (*at == quote) {
            quote = '\0';
        } else if (!quote && (*at == '\'' || *at == '"')) {
            quote = *at;
        } else {
            *(*out)++ = *at;
        }
    }
    *(*out)++ = '\0';
    *in = at;
    return !quote;
}

enum rp_status shell_split(const char *line, struct rp_arena *arena, struct scenario_words *out,
                           struct rp_error *error)
{
    size_t most = 1;
    for (const char *at = line; *at; at++)
        most += rp_is_space(*at);
    const char **words = rp_arena_alloc(arena, most, sizeof *words);
    char *text = rp_arena_alloc(arena, strlen(line) + 1, 1);
    if (!words || !text)
        return rp_fail_memory(error);

    uint32_t count = 0;
    while (*line) {
        if (rp_is_space(*line) || is_continuation(line)) {
            line++;
            continue;
        }
        const char *start = line;
        words[count++] = text;
        if (!take_word(&line, &text))
            return rp_fail(error, RP_ERR_SYNTAX, "a quote is not closed: %.*s",
                           RP_SPAN_ARGS(rp_span_of(start)));
    }
    *out = (struct scenario_words){words, count};
    return RP_OK;
}
