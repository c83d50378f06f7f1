"""extract_code.py PAGE FOLDER: writes the code of each section of the page as NAME.inc and NAME.json."""

import pathlib
import re
import sys


def main(page: pathlib.Path, folder: pathlib.Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for section in page.read_text(encoding="utf-8").split("\n## ")[1:]:
        name = re.sub(r"\W+", "_", section.splitlines()[0].lower())
        for language, suffix in (("cpp", ".inc"), ("json", ".json")):
            code = "".join(re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL))
            path = folder / (name + suffix)
            if code and not (path.exists() and path.read_text(encoding="utf-8") == code):  # spares a rebuild
                path.write_text(code, encoding="utf-8")


if __name__ == "__main__":
    main(*map(pathlib.Path, sys.argv[1:]))
