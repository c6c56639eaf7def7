"""Hide what looks like a secret in a command line. It goes by names and well-known forms."""

import re

MASK = "***"
_WORD = (
    r"(?:token|secret|pass(?:w(?:or)?d|phrase)?|pwd|credential|auth(?:orization)?|key|use.wandb)"
)
# A count of tokens is no secret, and nor is the key of a dataset's column.
_HARMLESS = r"(?![\w.-]{0,60}?(?:tokens|(?:input|output|prompt|label|response).key)\b)"
_NAME = rf"{_HARMLESS}[\w.-]{{0,60}}?{_WORD}s?(?:[_.-][\w.-]{{1,30}})?"
_VALUE = r"""(?:(?:bearer|basic)\s+)?(?:\\?"[^"]*"?|'[^']*'?|\S+)"""
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"""((?<![\w.-]){_NAME}\\?["']?\s?[=:]\s?){_VALUE}""",
        rf"""((?<![\w.-])(?:-{_NAME}["']?|login)\s+)(?!--){_VALUE}""",
        r"(://)(?:[^\s/]{1,300}|[^\s/:]{1,100}:\S{1,200})(?=@)",
        r"(\bbearer\s+|\s(?:-u|--user)[\s=][^\s:]{1,100}:)\S+",
        r"([?&](?:sig|[\w-]{0,20}signature)=)[^\s&]+",
        r"()\b(?:hf_|gh[opsu]_|github_pat_|sk-|xox[bap]-|AKIA|eyJ)[\w.-]{16,}",
    )
]


def masked(text: str) -> str:
    for pattern in _PATTERNS:
        text = pattern.sub(rf"\1{MASK}", text)
    return text
