"""Files that released versions wrote."""

import gzip
import json
from functools import cache
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"
BATCH = SAMPLES / "batch-v1.json"
BATCH_2 = SAMPLES / "batch-v2.json"  # the next six seeds of the same set-up


def write_batch(name, setup=None, sample=BATCH, **parts):
    data = json.loads(sample.read_text()) | parts
    data["setup"] |= setup or {}
    Path(name).write_text(json.dumps(data))


@cache
def old_backup():
    """225 days of three daily deals, as the first release left them: each with its save."""
    return gzip.decompress((SAMPLES / "backup-v1-dailies.json.gz").read_bytes()).decode()
