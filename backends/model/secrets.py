"""Hide what looks like a secret in a command line. It goes by names and well-known forms."""

import re

MASK = "***"
_NAME = r"[\w.-]{0,60}?(?:token|secret|passw(?:or)?d|pwd|credentials?|auth(?:orization)?|key)"
_NAME += r"(?:[_.-](?:id|value))?"
_VALUE = r"""(?:(?:bearer|basic)\s+)?(?:\\?"[^"]*"?|'[^']*'?|\S+)"""
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"""((?<![\w.-]){_NAME}\\?["']?\s?[=:]\s?){_VALUE}""",
        rf"((?<![\w.-])-{_NAME}\s+)(?!--){_VALUE}",
        r"(://)[^\s/]+(?=@)",
        r"(\bbearer\s+)\S+",
        r"([?&](?:sig|[\w-]{0,20}signature)=)[^\s&]+",
        r"()\b(?:hf_|gh[opsu]_|github_pat_|sk-|xox[bap]-|AKIA|eyJ)[\w.-]{16,}",
    )
]


def masked(text: str) -> str:
    for pattern in _PATTERNS:
        text = pattern.sub(rf"\1{MASK}", text)
    return text
