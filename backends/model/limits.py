"""Every limit on the size of what is read. docs/limits.md has them, beside real sizes."""

KIB, MIB = 2**10, 2**20

# Replies
MAX_GCS_REPLY_BYTES = 512 * MIB
MAX_HTTP_REPLY_BYTES = 256 * MIB
"""Also of one reading of a log on another machine."""

# Logs and telemetry
MAX_LINE_BYTES = MIB
MAX_CONFIG_BYTES = MIB
MAX_TELEMETRY_CHARS = MIB

# The texts in a row
MAX_NAME_CHARS = 4000
MAX_DETAIL_CHARS = 2000
MAX_ENTRYPOINT_CHARS = 10_000
MAX_ERROR_CHARS = 50_000

# What users pass
MAX_ADDRESS_CHARS = 2048
MAX_TOKEN_BYTES = 16 * KIB
MAX_SPEC_BYTES = 4 * MIB
MAX_SPEC_VALUES = 300_000
"""With every alias written out."""
MAX_SPEC_DEPTH = 100

# Recordings
FREE_BYTES, MAX_RATIO = 64 * MIB, 100
"""Past the first, a file may expand to so many times its size."""
MAX_MEMBER_BYTES = 32 * MIB
"""Also of one line."""
MAX_SEGMENT_BYTES = 256 * MIB
