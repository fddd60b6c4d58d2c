"""The simulator's speed as a ratio to the `dominoes` package, how it scales, and its memory."""

import statistics
import subprocess
import sys
from functools import partial

from engine import rate, theirs

from domino import (
    ALL_FIVES,
    BLOCK,
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    PARTNERSHIP,
    TELEPHONE,
    Round,
    bots,
    simulate,
)

PAIRS = {"players": 4, "teams": True}
GAMES = [
    ("Block, two pairs", BLOCK.replace(**PAIRS), bots.random),
    *((rules.name, rules, bots.random) for rules in (CLASSIC, KOZEL, TELEPHONE, MUGGINS)),
    ("Kozel, two pairs", KOZEL.replace(**PAIRS), bots.random),
    ("Telephone, two pairs", TELEPHONE.replace(**PAIRS), bots.random),
    ("Telephone, doubles_first", TELEPHONE, bots.doubles_first),
    ("All Fives, double-nine", ALL_FIVES.replace(highest=9), bots.random),
    *((it.name, it, bots.random) for it in (COURTYARD_KOZEL, PARTNERSHIP, FIVES_AND_THREES)),
    ("Block pairs, from a round", Round.deal(BLOCK.replace(**PAIRS), 1), bots.random),
    ("Block pairs, from a view", Round.deal(BLOCK.replace(**PAIRS), 1).view(0), bots.random),
]

# In a process of its own, so that the peak holds Python and NumPy but no earlier run.
PEAK = """
import sys, psutil, domino
sim = domino.simulate(domino.{}, 1_000_000){}
if sys.platform == "win32":
    print(psutil.Process().memory_info().peak_wset)
elif sys.platform == "linux":
    print(1024 * int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]))
else:
    import resource
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def speeds():
    print(f"{'':26}{'rounds a second':>16}{'dominoes':>10}{'ratio':>7}")
    for name, rules, bot in GAMES:
        ours = partial(simulate, rules, players=bot)
        pairs = [(rate(ours, 200_000), rate(theirs, 1000)) for _ in range(5)]
        mine, yardstick = map(statistics.median, zip(*pairs, strict=True))
        print(f"{name:26}{mine:16,.0f}{yardstick:10,.0f}{mine / yardstick:7.0f}")


def scaling():
    for rules in (BLOCK.replace(**PAIRS), TELEPHONE):
        few, many = (
            rounds / statistics.median(rate(partial(simulate, rules), rounds) for _ in range(3))
            for rounds in (100_000, 1_000_000)
        )
        print(f"{rules.name}: a million rounds take {many:.2f} s, {many / few:.1f} times 100,000")


def memory():
    for rules in ("BLOCK.replace(players=4)", "TELEPHONE", "MUGGINS.replace(players=4, highest=9)"):
        alone, tabled = (
            int(subprocess.check_output([sys.executable, "-c", PEAK.format(rules, more)])) / 1e6
            for more in ("", "; sim.to_pandas()")
        )
        print(f"{rules}: a million rounds peak at {alone:.0f} MB, or {tabled:.0f} with a DataFrame")


if __name__ == "__main__":
    for measure in (speeds, scaling, memory):
        measure()
        print()
