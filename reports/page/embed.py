#!/usr/bin/env python3
"""Turn the report's page, with its style sheet and scripts inlined, into a C header."""

import re
import sys
from pathlib import Path


def inline(page: Path) -> str:
    def read(match: re.Match[str]) -> str:
        return (page.parent / match[1]).read_text(encoding="utf-8")

    text = page.read_text(encoding="utf-8")
    text = re.sub(r'<link rel="stylesheet" href="(.+?)">', lambda m: f"<style>\n{read(m)}</style>", text)
    return re.sub(r'<script src="(.+?)">', lambda m: f"<script>\n{read(m)}", text)


def c_array(name: str, text: str) -> str:
    rows = ("".join(f"{byte}," for byte in line) for line in text.encode().splitlines(True))
    return f"static const unsigned char {name}[] = {{\n" + "\n".join(rows) + "\n0};\n"


def main(page: str, header: str) -> None:
    before, after = inline(Path(page)).split("@DATA@")
    Path(header).write_text(c_array("page_before_data", before) + c_array("page_after_data", after))


if __name__ == "__main__":
    main(*sys.argv[1:])
