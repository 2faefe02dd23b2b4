"""Plays a run of seeds in worker processes, with a bounded number of chunks in flight.

The standard pools can't both drop a game in progress and notice a worker that died.
"""

import multiprocessing
import os
import signal
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from threading import Event

from inkytable.cli.sim.batch import Batch
from inkytable.cli.sim.match import Match

MOST_WORKERS = 1024
CHUNKS_FOR_A_WORKER = 8  # being played, or done and waiting for an earlier one

_CHUNK_SECONDS = 0.1  # long beside the cost of a message, short enough to lose at Ctrl-C


class WorkerError(Exception):
    """A game raised an exception, or its process died."""


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def play(match: Match, seeds: range, workers: int, stop: Event) -> Generator[Batch, None, None]:
    """Yield the tallies of chunks of games until all are played or `stop` is set.

    They come in the seeds' order, so that a stopped run has no gaps and doesn't favour short games.
    """
    with _workers(match, min(workers, len(seeds))) as links:
        try:
            yield from _schedule(links, seeds, stop)
        except (EOFError, OSError) as error:
            raise WorkerError("A worker process died.") from error


def _schedule(links: list[Connection], seeds: range, stop: Event) -> Iterator[Batch]:
    idle = links[:]
    busy: dict[Connection, int] = {}  # with the chunk's first seed
    done: dict[int, Batch | WorkerError] = {}
    unsent, awaited, size = seeds, seeds.start, 1
    while awaited < seeds.stop and not stop.is_set():
        while idle and unsent and len(busy) + len(done) < CHUNKS_FOR_A_WORKER * len(links):
            link = idle.pop()
            link.send(unsent[:size])
            busy[link], unsent = unsent.start, unsent[size:]
        ready = wait(list(busy), timeout=_CHUNK_SECONDS)
        for link in [link for link in busy if link in ready]:
            done[busy.pop(link)], games_a_second = link.recv()
            size = max(1, min(2 * size, int(games_a_second * _CHUNK_SECONDS)))
            idle.append(link)
        while awaited in done:
            chunk = done.pop(awaited)
            if isinstance(chunk, WorkerError):
                raise chunk
            awaited += chunk.games
            yield chunk


@contextmanager
def _workers(match: Match, count: int) -> Iterator[list[Connection]]:
    context = multiprocessing.get_context("spawn")  # a fork is unsafe beside the bar's thread
    processes, links = [], []
    try:
        # Ctrl-C reaches the workers too. They inherit this, and so ignore it from their start.
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(count):
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(match, theirs), daemon=True)
                process.start()
                theirs.close()
                processes.append(process)
                links.append(ours)
        except OSError as error:
            raise WorkerError(f"Can't start {count} workers: {error.strerror}.") from error
        finally:
            signal.signal(signal.SIGINT, before)
        yield links
    finally:
        for process in processes:
            process.kill()
        for process, link in zip(processes, links, strict=True):
            process.join()
            link.close()


def _serve(match: Match, link: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows doesn't pass it on
    with suppress(EOFError, OSError):  # the main process is gone
        while True:
            seeds = link.recv()
            began = time.perf_counter()
            chunk = _play_chunk(match, seeds)
            link.send((chunk, len(seeds) / (time.perf_counter() - began)))


def _play_chunk(match: Match, seeds: range) -> Batch | WorkerError:
    chunk = Batch.empty(match.label())
    for seed in seeds:
        try:
            chunk.add(match.play(seed))
        except Exception as error:
            return WorkerError(f"The game with seed {seed} failed: {error!r}")
    return chunk
