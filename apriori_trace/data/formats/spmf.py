"""SPMF's files hold numbers, and give their names at the top."""

import re

NAME = re.compile(r"(?m)^@ITEM=(\d+)=(.*)$")
REMARK = re.compile(r"(?m)^[@#%].*$")


def with_names(text: str) -> str:
    r"""Any other text stays as it is.

    >>> with_names("@CONVERTED_FROM_TEXT\n@ITEM=1=tea\n@ITEM=2=oat milk\n1 2\n2").split("\n")[3:]
    ['["tea", "oat milk"]', '["oat milk"]']
    """
    if not re.match(r"(?i)\s*+@(?:CONVERTED_FROM|ITEM=)", text):
        return text
    names = {number: name.strip().replace('"', "'") for number, name in NAME.findall(text)}
    rows = ([names.get(it, it) for it in line.split()] for line in REMARK.sub("", text).split("\n"))
    return "\n".join('["' + '", "'.join(items) + '"]' if items else "" for items in rows)
