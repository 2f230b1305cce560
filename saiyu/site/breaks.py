"""Where a line may break. A browser cannot tell a short piece from a long one."""

import re
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor

SHORT = 26  # columns: this much fits a phone's line, even in a heading or a list
SHORT_CELL = 16
CHAPTER = re.compile(r"(?i)chapters?\s\d|第\d+章")


def columns(text: str) -> int:
    """A Japanese character is as wide as two letters."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


class Breaks(Treeprocessor):
    """Mark short code and chapter links, and each cell as a label or as prose."""

    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.tag not in ("td", "th", "code", "a") or element.get("class"):
                continue
            text = "".join(element.itertext())
            if element.tag in ("td", "th"):
                is_label = columns(text) <= SHORT_CELL
                element.set("class", "cell-label" if is_label else "cell-prose")
            elif columns(text) <= SHORT and (
                element.tag == "code" or CHAPTER.match(text)
            ):
                element.set("class", "unbroken")
