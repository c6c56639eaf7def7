"""Decides whether a name, such as `HF_TOKEN` or `pad_token`, stands for a secret.

In machine learning, "token" and "key" are everyday words. The words around them decide.
"""

import enum
import functools
import re


class Kind(enum.IntEnum):
    """How strongly a name suggests a secret. Each kind is masked in more cases than the last."""

    HARMLESS = 0
    POSSIBLE = 1
    """Masked if the value looks random, as for `tokens` or `key_prod`."""
    LIKELY = 2
    """Like POSSIBLE in an error, but always masked in a command line, as for `key`."""
    TOKEN = 3
    """The word "token" alone. In a sentence, it may be a token of a language model."""
    SECRET = 4
    PASSWORD = 5
    """Unlike other secrets, a password may be a short number or several words."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


HINT = re.compile(r"token|key|pass|secret|auth|cred|pwd|cookie|_pat(?![a-z])|[_-]pw|jwt|use.wandb")
"""Every name that can stand for a secret has one of these, once it is in lower case."""

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PASSWORD = re.compile(r"(?:passw(?:or)?d|passphrase|passcode)(?!less)|(?<!old)pwd$|^pw$")
_SECRET = re.compile(
    r"secret(?!ar|smanager)|(?:credential|cookie|authorization)s?$|^creds?$|^pat$|^jwt$"
    r"|(?:api|access|private|license|auth)keys?$|[a-z]token$|^(?:ssh|db|redis)pass$|cliauth$"
)
_BEFORE_SECRET = words(
    """access account admin anthropic api app application auth aws azure bearer client comet
    consumer db decryption deploy encryption gemini github gitlab hf hmac hub huggingface jwt
    licence license master mysql neptune ngc oauth openai private proxy redis refresh registry root
    sas secret security service session shared signing slack smtp ssh storage subscription swanlab
    user wandb"""
)
_BEFORE_HARMLESS = words(
    """added answer audio backward blank bos cache cls column completion context current data
    decode decoder draft each end eod eoi eos eot every first foreign forward generated group image
    img index input label last lookup mask max metric min missing multi n new next no num object
    one output pad padding partition per prefill primary prompt public query response reward
    routing sampled second sep shuffle single sort special start state stop sub target text think
    tool total two unexpected unk unknown video vision word"""
)
_AFTER_HARMLESS = words(
    """acc accuracy arn backend budget cache class col column count dim dir enabled endpoint env
    error exception expiration expires expiry field file filename format host id ids idx index len
    length limit logprobs loss manager mask method mode name names path policy port prefix probs
    provider ref required scope size source stdin strategy time timeout ttl type uri url usage user
    username var version warning"""
)
_AMBIGUOUS = words("token tokens key keys pass")
_REFUSED = words("bad expired incorrect invalid revoked wrong")


@functools.lru_cache(maxsize=2**12)
def kind_of(name: str, before: str = "") -> Kind:
    """`before` is the previous word of the sentence, in lower case, as in "API key"."""
    *outer, last = name.strip(".-").split(".")
    parts = [word.lower() for word in _WORD.findall(last)]
    if parts[-1:] in (["header"], ["value"], ["str"], ["string"]):  # these add nothing
        parts.pop()
    if not parts or parts[-2:] == ["use", "wandb"]:  # OpenRLHF takes the key in --use_wandb
        return Kind.SECRET if parts else Kind.HARMLESS
    if parts[-1] in _AFTER_HARMLESS and parts[-3:] != ["access", "key", "id"]:
        return Kind.HARMLESS
    previous = [outer[-1].lower() if outer else before, *parts]
    return max(
        _kind_of_word(word, previous[i], last=i == len(parts) - 1, variable=last.isupper())
        for i, word in enumerate(parts)
    )


def _kind_of_word(word: str, previous: str, *, last: bool, variable: bool) -> Kind:
    if _PASSWORD.search(word):
        return Kind.PASSWORD
    if previous in _BEFORE_HARMLESS and word in _AMBIGUOUS:
        if variable and last and word == "token":
            return Kind.TOKEN
        return Kind.POSSIBLE if variable or word == "token" else Kind.HARMLESS
    if _SECRET.search(word):
        return Kind.SECRET
    if word == "auth":
        return Kind.SECRET if last else Kind.POSSIBLE
    if word not in _AMBIGUOUS:
        return Kind.HARMLESS
    if word == "pass" and last and (previous in _BEFORE_SECRET or (variable and previous)):
        return Kind.PASSWORD
    if previous in _BEFORE_SECRET and word != "pass":
        return Kind.SECRET
    if not last or word.endswith(("ns", "ys")):
        return Kind.POSSIBLE
    if word == "token":
        return Kind.SECRET if variable or previous in _REFUSED else Kind.TOKEN
    return Kind.SECRET if variable and word == "key" else Kind.LIKELY
