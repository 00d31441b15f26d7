"""Pinned lists. A fact is a line, `subject: claim`, and today's code either bears it out or not.

Most claims offer something, and must stay true. A demand (`requires`, `at most`, `at least`,
`omitted`) is the other way round: it may be dropped or eased, but a pinned subject gets no new one.
"""

import json
from collections import defaultdict

DEMANDS = ("requires ", "at most ", "at least ", "omitted ")


def read(file):
    return {tuple(line.split(": ", 1)) for line in file.read_text("utf-8").splitlines()}


def lines(facts):
    return [f"{subject}: {claim}" for subject, claim in sorted(set(facts))]


def write(file, facts):
    file.write_text("".join(f"{line}\n" for line in lines(facts)), "utf-8", newline="\n")


def one_of(values):
    return [f"may be {json.dumps(value)}" for value in values]


def broken(pinned, today):
    """A sentence for each promise that today's facts break."""
    old, new = _by_subject(pinned), _by_subject(today)
    faults, gone = [], None
    for subject, claims in sorted(old.items()):
        if subject not in new:
            if not (gone and subject.startswith(gone) and subject[len(gone)] in " .([{<"):
                faults.append(f"{subject} is gone")
                gone = subject
            continue
        now = new[subject]
        for claim in sorted(claims - now):
            if not claim.startswith(DEMANDS) and not _widened(claim, now):
                faults.append(f"{subject} has lost '{claim}'; it has {sorted(now)}")
        for claim in sorted(now - claims):
            if claim.startswith(DEMANDS) and not _eased(claim, claims):
                faults.append(f"{subject} has gained '{claim}'")
    return faults


def _by_subject(facts):
    claims = defaultdict(set)
    for subject, claim in facts:
        claims[subject].add(claim)
    return claims


def _widened(claim, now):
    if claim.startswith("may be "):
        return ("text" if claim.endswith('"') else "int") in now
    return claim == "keyword" and any(each.startswith("argument ") for each in now)


def _eased(demand, old):
    """Whether it is a limit, and no tighter than the one that was pinned."""
    kind, _, limit = demand.rpartition(" ")
    before = [float(each.split()[-1]) for each in old if kind[:3] == "at " and kind in each]
    return any(float(limit) >= each if "most" in kind else float(limit) <= each for each in before)
