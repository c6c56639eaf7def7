"""Find a secret by the name in front of it: in a shell, Python, JSON, YAML, a header or a sentence.

Each name with a word such as "token" is looked at once. Its `Kind` and the separator decide.
"""

import re
from collections.abc import Iterator

from ipyray.backends.core.secrets import values
from ipyray.backends.core.secrets.names import HINT, Kind, kind_of
from ipyray.backends.core.secrets.values import MAX_EXAMINED_CHARS, Span

_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789_.-"
_MAX_NAME = 80
_LAST_WORD = re.compile(r"(?:\\[nt]|\b)([a-z]+) \Z")
_REST_OF_NAME = re.compile(r"[a-z0-9_.-]*")

_Q = r"""\\{0,7}["']"""
"""A quote. It is escaped where one text is quoted inside another."""
_GAP = r"(?:[ \t]|\\\r?\n){0,80}"
_TYPE = r"[A-Za-z][\w.]{0,30}(?:\[[^=\n]{1,100}\])?(?: ?\| ?\w{1,20}){0,3}"
_LINKING_WORD = (
    r"(?:is|was|provided|given|used|passed|supplied|received|value|set|to|->|not valid|invalid"
    r"|expired|incorrect|wrong|rejected|for (?:user )?\S{1,40}?)"
)
_SEPARATOR = re.compile(
    # A name and a value in two fields, as in the `env` of a Kubernetes container.
    rf"(?P<fields>(?:{_Q})?,?\s{{1,80}}(?:{_Q})?value(?:{_Q})?[:=] ?|{_Q},{_Q}value{_Q}:)"
    rf"|(?P<equals>(?:{_Q}\]?|\])?(?:: ?{_TYPE}(?= =|={_Q}))?[ \t]{{0,40}}"
    # In `A= b` and in `A=\nb`, nothing is assigned. In `A = b` and in `A= "b"`, something is.
    rf"(?:(?::=|=>|==?)(?:(?<=[ \t].)|(?<=[ \t]..)|(?= {_Q})){_GAP}"
    rf"|==?(?:\\\r?\n{_GAP})?)|%3[Dd])"
    rf"|(?P<colon>(?:{_Q})?(?: {_LINKING_WORD}){{0,3}}[ \t]{{0,40}}:(?!:)(?:[ ][|>]-?\n)?{_GAP})"
    rf"|(?P<comma>{_Q},\s{{0,80}}(?=b?{_Q}))"
    rf"|(?P<tag>>)"
    rf"|(?P<space>(?:{_Q})?(?: {_LINKING_WORD}(?= )){{0,3}}[ \t]{_GAP})"
)
_WRAPPER = r"(?:(?:[\w.]{0,30}Secret\w{0,9}|str|Field)\((?:default=)?|\(\s{1,80})?"
_OPENING = re.compile(rf"{_WRAPPER}[bfru]{{0,2}}(\\{{0,7}})(\"\"\"|'''|[\"'`])")
_SEQUENCE = re.compile(rf"[(\[]\s{{0,80}}(?:[\w.]{{1,40}}, ?)?(?=b?{_Q})")
_NEXT_ITEM = re.compile(rf"\s{{0,80}},\s{{0,80}}(?=b?{_Q})")
_SCHEME = re.compile(r"(?i:bearer|basic|token|digest|negotiate|ntlm|api-?key|key|aws4-\S{1,20}) +")
_ANY_SCHEME = re.compile(r"[A-Za-z][\w-]{1,19} +(?=[\w+/])")
_UNQUOTED = re.compile(r"(?:\\ |(?!&&)\S)+")
_UNQUOTED_IN_URL = re.compile(r"[^\s&]+")
_TAG_TEXT = re.compile(r"[^<\n]{1,2000}(?=</)")
_MORE_PAIRS = re.compile(r"""(?:[;,]? [\w.-]{1,60}=(?:"[^"\n]*"|[^\s"']*))*""")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_WORD_START_MARKS = " ", "▁", "Ġ"  # in a language model's tokens
_CLOSERS = "\\\"'`,;)]}"
_CODE = re.compile(
    r"(?:self|cls|args|cfg|config|settings|os|kwargs)[.\[]|(?:lambda|await|not)$"
    r"|[A-Za-z_][A-Za-z_.]*\d?[(\[](?:[rbf]?[\"')*\[]|$|[A-Za-z_.]+[=,)\].(\[]|-?\d[\]),:])"
)
_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z_.]*(?=[,)]|$)")
_LOGIN_CALL = re.compile(r"(?:login|auth|authenticate|credentials?)\((?:[^()]|\([^()]*\))*$")
_FLAG = re.compile(r"--|-[A-Za-z]{1,2}$|[|&;<>]")


def named_secrets(text: str, lower: str, *, command: bool) -> Iterator[Span]:
    """`lower` is the text in lower case. In a `command` there is no prose, so more is masked."""
    position = 0
    while hint := HINT.search(lower, position):
        head = lower[max(position, hint.start() - _MAX_NAME) : hint.start()]
        start = hint.start() - len(head) + len(head.rstrip(_NAME_CHARACTERS))
        position = _skip(_REST_OF_NAME, lower, hint.end())
        if position - start > 2 * _MAX_NAME:
            continue
        if lower[start - 1 : start + 1] in ("\\n", "\\t"):  # in the repr of a text
            start += 1
        name = text[start:position]
        before = _LAST_WORD.search(lower, max(0, start - 20), start) if name.isalpha() else None
        kind = kind_of(name, before[1] if before else "")
        separator = _SEPARATOR.match(text, position) if kind else None
        if separator and (spans := _Assignment(text, start, kind, separator, command).secrets()):
            yield from spans
            position = spans[-1][1]


def quoted_secrets(text: str, position: int) -> list[Span]:
    """The contents of the strings that start at `position`, with commas between them."""
    spans = []
    while opening := _OPENING.match(text, position):
        end, position = _closing(text, opening)
        spans.append((opening.end(), end))
        if not (more := _NEXT_ITEM.match(text, position)):
            break
        position = more.end()
    return spans


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position


def _closing(text: str, opening: re.Match[str], limit: int | None = None) -> tuple[int, int]:
    """The end of a string's contents, and the end of its closing quote.

    A quote that is never closed takes the rest of its line, and not the rest of a traceback.
    """
    escapes, quote = opening.groups()
    line_end = "" if len(quote) == 3 else r"|(?=\r?\n)"
    backslashes = "" if escapes else r"(?:\\\\)*"
    closing = re.compile(rf"(?<!\\){backslashes}{re.escape(escapes + quote)}{line_end}")
    limit = len(text) if limit is None else min(limit, len(text))
    if not (found := closing.search(text, opening.end(), limit)):
        return limit, limit
    return found.end() - (len(escapes + quote) if found[0] else 0), found.end()


class _Assignment:
    """A name that may stand for a secret, and what follows it."""

    def __init__(
        self, text: str, start: int, kind: Kind, separator: re.Match[str], command: bool
    ) -> None:
        self.text, self.command, self.start = text, command, separator.end()
        self.name, self.form = text[start : separator.start()], separator.lastgroup
        self.separator = separator[0]
        self.prefix = text[max(0, start - MAX_EXAMINED_CHARS) : start].rpartition("\n")[2]
        self.is_flag = self.name.startswith("-")
        if kind is Kind.LIKELY and (
            command
            or self.is_flag
            or _LOGIN_CALL.search(text[max(0, start - MAX_EXAMINED_CHARS) : start].lower())
        ):
            kind = Kind.SECRET
        if self.name.lower() == "--token" or (command and self.name.lower() == "token"):
            kind = Kind.SECRET
        self.kind = kind

    def secrets(self) -> list[Span]:
        text, start = self.text, self.start
        if self.form == "tag":
            found = _TAG_TEXT.match(text, start) if self.prefix.endswith("<") else None
            return [found.span()] if found and self._is_secret(found[0], quoted=True) else []
        if opening := _OPENING.match(text, start):
            return self._quoted(opening)
        if sequence := _SEQUENCE.match(text, start):
            if self.kind < Kind.SECRET or self.form == "space":
                return []
            spans = quoted_secrets(text, sequence.end())
            is_pair = len(spans) == 2 and not self.name.lower().endswith(("keys", "tokens"))
            # Some services take the key in place of the user name, with an empty password.
            return spans[1:] if is_pair and spans[1][0] < spans[1][1] else spans
        return self._unquoted()

    def _quoted(self, opening: re.Match[str]) -> list[Span]:
        text, start = self.text, opening.end()
        end, after = _closing(text, opening, start + MAX_EXAMINED_CHARS)
        value = text[start:end]
        # In `input("Password: ")` the quote ends a string, and opens none.
        if self.form != "equals" and re.match(r"[,)\]}+](?:\s|$)| [+%] ", value):
            return []
        if self.form == "comma" and not self.is_flag:
            # `setdefault("API_KEY", "x")` gives a value, but a list of column names does not.
            is_pair = self.prefix.rstrip("b\\\"'").endswith("(") and text[after : after + 1] == ")"
            is_plain_word = self.name.isalpha() and self.name.islower()
            if not is_pair or is_plain_word:
                self.kind = Kind.POSSIBLE
        if not self._is_secret(value, quoted=True):
            return []
        return [(start, _closing(text, opening)[0])]

    def _unquoted(self) -> list[Span]:
        text, start, name = self.text, self.start, self.name.lower()
        is_header = name.endswith(("authorization", "cookie")) and self.form != "space"
        scheme = _SCHEME.match(text, start) if self.form != "space" else None
        if scheme:
            start = scheme.end()
        pattern = _UNQUOTED_IN_URL if self.prefix.endswith(("?", "&")) else _UNQUOTED
        if not (found := pattern.match(text, start, start + MAX_EXAMINED_CHARS)):
            return []
        value = found[0].rstrip(_CLOSERS)
        if not self._is_secret(value, quoted=False) or self._is_code(found[0]):
            return []
        if is_header and not scheme:
            start = _skip(_ANY_SCHEME, text, start)
        end = _skip(pattern, text, start)
        if is_header and ("=" in value.rstrip("=")) and text[end - 1] in ";,":
            end = _skip(_MORE_PAIRS, text, end)
        elif self.kind is Kind.PASSWORD and self.form == "colon" and not self.prefix.strip(" -"):
            end = _skip(_REST_OF_LINE, text, start)  # YAML needs no quotes around several words
        first = start if scheme else self.start
        return [(first, first + len(text[first:end].rstrip(_CLOSERS)))]

    def _is_secret(self, value: str, *, quoted: bool) -> bool:
        if values.is_placeholder(value.removesuffix("):")) or values.is_path(value):
            return False
        if self.form in ("space", "comma") and _FLAG.match(value):
            return False
        is_count = self.kind <= Kind.TOKEN and not quoted and not self.name.isupper()
        if self.kind < Kind.PASSWORD and (is_count or len(value) <= 3) and values.is_number(value):
            return False
        if self.kind <= Kind.LIKELY or (self.kind is Kind.TOKEN and "==" in self.separator):
            return values.looks_random(value)
        if self.form == "space" and not self.is_flag:
            return self._is_secret_in_sentence(value, quoted=quoted)
        if self.command or quoted:
            return self.command or self.kind > Kind.TOKEN or not value.startswith(_WORD_START_MARKS)
        if value.startswith(("{", "[", "(")) and self.kind is not Kind.PASSWORD:
            return False
        return self.separator == "=" or not values.is_common_word(value)

    def _is_secret_in_sentence(self, value: str, *, quoted: bool) -> bool:
        """As in "the API key abc123 is not valid", where only spaces lead to the value."""
        if self.kind is Kind.TOKEN or self.name.lower() in ("auth", "authorization"):
            return values.looks_random(value)
        if self.prefix.endswith("$") or (re.fullmatch("[A-Z_]+", value) and kind_of(value)):
            return False  # one of the two is the name of a variable
        is_variable = "_" in self.name and (self.command or self.prefix.endswith(" set "))
        if quoted or is_variable or re.search(r"\blogin \S+ $", self.prefix):  # the last: .netrc
            return not values.is_common_word(value) and "=" not in value.rstrip("=")
        value = value.lstrip("([")
        has_digit = len(value) >= 6 and re.fullmatch(r"(?=.*\d)[\w!@#$%^&*+-]+=*\.?", value)
        return bool(has_digit) or values.looks_random(value)

    def _is_code(self, value: str) -> bool:
        """Whether the value is an expression, as in the lines of source that a traceback quotes."""
        if self.is_flag or self.form not in ("equals", "colon"):
            return False
        if _CODE.match(value):
            return True
        if not (variable := _VARIABLE.match(value)):
            return False
        is_source = self.prefix.startswith("  ") and self.separator.endswith(" = ")
        is_argument = variable.end() < len(value) or self.separator.endswith(" = ")
        is_named_alike = variable[0] == self.name.rpartition(".")[2].lstrip("_") or (
            not variable[0].isalpha() and kind_of(variable[0]) > Kind.HARMLESS
        )
        return (is_source and self.kind is Kind.TOKEN) or (is_argument and is_named_alike)
