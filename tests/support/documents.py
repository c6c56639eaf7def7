"""A base and a patch, put together as the front end does."""

import base64
import gzip
import json


def in_the_browser(patcher):
    base, patch = (
        json.loads(text if text.startswith("{") else gzip.decompress(base64.b64decode(text)))
        for text in (patcher.base, patcher.patch)
    )
    for name, part in patch.items():
        section = base.setdefault(name, {})
        for key, entry in part.items():
            section[key] = section.get(key, {}) | entry if isinstance(entry, dict) else entry
    kept = {name: {k: v for k, v in part.items() if v is not None} for name, part in base.items()}
    return {name: part for name, part in kept.items() if part}
