"""Every limit on the size of what is read. docs/limits.md lists them, with typical sizes."""

KIB, MIB = 2**10, 2**20

# Replies
MAX_GCS_REPLY_BYTES = 512 * MIB
MAX_HTTP_REPLY_BYTES = 256 * MIB
"""This also limits one reading of a log on another machine."""
MAX_PENDING_LAUNCHES, MAX_FAILED_LAUNCHES = 10_000, 2000
"""In one report of an autoscaler: the first for each node type, and the second for all."""

# Logs and telemetry
MAX_LINE_BYTES = MIB
MAX_CONFIG_BYTES = MIB
MAX_TELEMETRY_CHARS = MIB

# Ray Data
MAX_DATASETS, MAX_OPERATORS = 100, 200
MAX_DATA_REPORTS, MAX_DATA_ENTRIES = 400, 20_000
"""The reports of progress, and the other entries, that are kept from one reading of one log."""

# The logs that users ask for
MAX_LOG_LINES = 10_000
MAX_LOG_LINE_CHARS = 2000
MAX_LOG_BYTES = 8 * MIB
"""Of one answer, and of the text that is searched. Long lines count as they are after the cut."""
MAX_SEARCHED_LINES = 100_000
MAX_SCANNED_BYTES = 64 * MIB
"""How far back a file on this machine is read to find the start of its last lines."""
MAX_FAILURE_LOGS, MAX_FAILURE_LOG_LINES, MAX_FAILURE_LOG_CHARS = 100, 40, 4000
"""The failures that keep the end of their log, and how much they keep of each stream."""

# What Train runs report
MAX_RUN_METRIC_VALUES, MAX_METRIC_VALUES = 30_000, 60_000
"""Of one run, and of all runs together."""
MAX_RUN_METRICS, MAX_METRIC_NAME_CHARS = 100, 200
MAX_RUN_CHECKPOINTS = 1000

# The texts in a row
MAX_NAME_CHARS = 4000
MAX_DETAIL_CHARS = 2000
MAX_ENTRYPOINT_CHARS = 10_000
MAX_ERROR_CHARS = 50_000

# What users pass
MAX_ADDRESS_CHARS = 2048
MAX_TOKEN_BYTES = 16 * KIB
LONG_TOKEN_BYTES = 4000
"""From this length on, a server may refuse a request for the size of its headers."""
MAX_SPEC_BYTES = 4 * MIB
MAX_SPEC_VALUES = 300_000
"""Counted with every YAML alias expanded."""
MAX_SPEC_DEPTH = 100

# Recordings
FREE_BYTES, MAX_RATIO = 64 * MIB, 100
"""An unpacked recording may have `FREE_BYTES`, plus `MAX_RATIO` times the file's size."""
MAX_MEMBER_BYTES = 32 * MIB
"""This limits one gzip member, and also one line."""
MAX_SEGMENT_BYTES = 256 * MIB
