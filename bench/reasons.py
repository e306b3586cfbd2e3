"""Counts how often a position has a reason of its own. Usage: python bench/reasons.py"""

from collections import Counter
from statistics import median

import cf_games

COUNT = 2000
KINDS = ("double_threat", "forced", "answering")

if __name__ == "__main__":
    print("discs", *KINDS, "later", "median moves until then", sep=" | ")
    for discs in [(8, 15), (16, 23), (24, 31), (32, 38)]:
        positions = cf_games.samples(COUNT, discs=discs, strength=0.5).positions
        reasons = [reason for position in positions if (reason := cf_games.explain(position))]
        counts = Counter("later" if reason.after else reason.kind for reason in reasons)
        shares = [f"{counts[kind] / COUNT:.0%}" for kind in (*KINDS, "later")]
        print(discs, *shares, median(len(one.after) for one in reasons if one.after), sep=" | ")
