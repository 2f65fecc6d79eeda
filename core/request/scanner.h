/* The words of hostfiles and rankfiles: blanks, `=`, line ends of any kind, and comments in the
 * style of the shell or of C. Inline, since a file may have ten million lines. */
#ifndef REQUEST_SCANNER_H
#define REQUEST_SCANNER_H

#include <rankplan/error.h>

#include "base/text.h"

struct rp_scanner {
    const char *at, *end;
    uint32_t line;
    uint32_t open_comment_line; /* of a block comment that is never closed; else 0 */
};

/* Fails unless `text` is text. The scanner borrows it. */
enum rp_status rp_scanner_start(struct rp_scanner *scanner, struct rp_span text,
                                struct rp_error *error);

/* From the end of a line's words to the next word. False at the end of the text. */
bool rp_scan_next_line(struct rp_scanner *scanner);

static inline bool rp_scan_at_comment(const struct rp_scanner *scanner)
{
    const char *at = scanner->at;
    return *at == '#' || (*at == '/' && at + 1 < scanner->end && (at[1] == '/' || at[1] == '*'));
}

static inline void rp_scan_blanks(struct rp_scanner *scanner)
{
    while (scanner->at < scanner->end && rp_is_space(*scanner->at) && *scanner->at != '\n' &&
           *scanner->at != '\r')
        scanner->at++;
}

static inline bool rp_scan_at_line_end(const struct rp_scanner *scanner)
{
    return scanner->at == scanner->end || *scanner->at == '\n' || *scanner->at == '\r' ||
           rp_scan_at_comment(scanner);
}

/* Takes a word and the blanks after it. It is empty at a line's end and at `=`. */
static inline struct rp_span rp_scan_word(struct rp_scanner *scanner)
{
    struct rp_scanner cursor = *scanner;

    for (; cursor.at < cursor.end; cursor.at++) {
        const char c = *cursor.at;
        if (c == '=' || (c < '0' && (rp_is_space(c) || rp_scan_at_comment(&cursor))))
            break;
    }
    const struct rp_span word = {scanner->at, (size_t)(cursor.at - scanner->at)};
    rp_scan_blanks(&cursor);
    scanner->at = cursor.at;
    return word;
}

/* Takes `=` and the blanks after it, if that is next. */
static inline bool rp_scan_equals(struct rp_scanner *scanner)
{
    if (scanner->at == scanner->end || *scanner->at != '=')
        return false;
    scanner->at++;
    rp_scan_blanks(scanner);
    return true;
}

#endif
